import garden from '../../../../assets/source/garden.svg?drawings';
import { propsFrom } from '../../../shell/play/props.js';

export const spriteOf = propsFrom(garden);
