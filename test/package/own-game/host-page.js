import { hostPageSuite } from '../../host-page/suite.js';
import { fruitCatch } from './driver.js';

hostPageSuite(fruitCatch);
