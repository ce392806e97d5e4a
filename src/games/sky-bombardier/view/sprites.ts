import helicopter from '../art/helicopter.svg?drawings';
import raid from '../art/raid.svg?drawings';
import { propsFrom } from '../../../kit/index.js';

export const spriteOf = propsFrom({ ...helicopter, ...raid });
