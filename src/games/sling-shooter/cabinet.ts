import type { Cabinet } from '../../kit/index.js';
import art from './art/cabinet.svg?markup';

export default { title: 'Sling Shooter', color: '#ffa02e', art } satisfies Cabinet;
