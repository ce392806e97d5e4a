import { failedLoad } from '../../contract/loading.js';
import { jetpack } from './driver.js';

failedLoad(jetpack);
