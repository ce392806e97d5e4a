import { contractSuite } from '../../contract/suite.js';
import { jetpack } from './driver.js';

contractSuite(jetpack);
