import { failedLoad } from '../../contract/loading.js';
import { bomber } from './driver.js';

failedLoad(bomber);
