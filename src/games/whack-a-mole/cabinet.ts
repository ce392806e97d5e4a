import type { Cabinet } from '../../kit/index.js';
import art from './art/cabinet.svg?markup';

export default { title: 'Whack-a-Mole', color: '#5fd35b', art } satisfies Cabinet;
