import { contractSuite } from '../../contract/suite.js';
import { fruitCatch } from './driver.js';

contractSuite(fruitCatch);
