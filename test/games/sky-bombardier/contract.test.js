import { contractSuite } from '../../contract/suite.js';
import { bomber } from './driver.js';

contractSuite(bomber);
