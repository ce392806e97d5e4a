import { hostPageSuite } from '../../host-page/suite.js';
import { jetpack } from './driver.js';

hostPageSuite(jetpack);
