import helicopter from '../../../../assets/source/helicopter.svg?drawings';
import raid from '../../../../assets/source/raid.svg?drawings';
import { propsFrom } from '../../../kit/index.js';

export const spriteOf = propsFrom({ ...helicopter, ...raid });
