import { contractSuite } from '../../contract/suite.js';
import { mole } from './driver.js';

contractSuite(mole);
