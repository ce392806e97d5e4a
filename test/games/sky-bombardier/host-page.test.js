import { hostPageSuite } from '../../host-page/suite.js';
import { bomber } from './driver.js';

hostPageSuite(bomber);
