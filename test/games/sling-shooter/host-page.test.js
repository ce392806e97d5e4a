import { hostPageSuite } from '../../host-page/suite.js';
import { sling } from './driver.js';

hostPageSuite(sling);
