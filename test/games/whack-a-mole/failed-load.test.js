import { failedLoad } from '../../contract/loading.js';
import { mole } from './driver.js';

failedLoad(mole);
