import type { Cabinet } from '../../kit/index.js';
import art from './art/cabinet.svg?markup';

export default { title: 'Jetpack Run', color: '#4cc7f5', art } satisfies Cabinet;
