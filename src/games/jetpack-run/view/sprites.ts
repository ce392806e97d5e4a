import cave from '../../../../assets/source/cave.svg?drawings';
import things from '../../../../assets/source/cave-things.svg?drawings';
import { powerUpDrawings } from '../../../kit/power-ups.js';
import { propsFrom } from '../../../graphics/props.js';

export const spriteOf = propsFrom({ ...cave, ...things, ...powerUpDrawings });
