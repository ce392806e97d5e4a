import cave from '../art/cave.svg?drawings';
import things from '../art/cave-things.svg?drawings';
import { powerUpDrawings, propsFrom } from '../../../kit/index.js';

export const spriteOf = propsFrom({ ...cave, ...things, ...powerUpDrawings });
