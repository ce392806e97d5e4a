import { contractSuite } from '../../contract/suite.js';
import { sling } from './driver.js';

contractSuite(sling);
