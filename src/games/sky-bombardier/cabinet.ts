import type { Cabinet } from '../../kit/index.js';
import art from './art/cabinet.svg?markup';

export default { title: 'Sky Bombardier', color: '#f5789a', art } satisfies Cabinet;
