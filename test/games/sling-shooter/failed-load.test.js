import { failedLoad } from '../../contract/loading.js';
import { sling } from './driver.js';

failedLoad(sling);
