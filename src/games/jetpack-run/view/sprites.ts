import cave from '../../../../assets/source/cave.svg?drawings';
import things from '../../../../assets/source/cave-things.svg?drawings';
import { powerUpDrawings, propsFrom } from '../../../kit/index.js';

export const spriteOf = propsFrom({ ...cave, ...things, ...powerUpDrawings });
