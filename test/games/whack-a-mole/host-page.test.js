import { hostPageSuite } from '../../host-page/suite.js';
import { mole } from './driver.js';

hostPageSuite(mole);
