import garden from '../art/garden.svg?drawings';
import { propsFrom, type Frame } from '../../../kit/index.js';
import { paintProp } from './art.js';

export const spriteOf = propsFrom(garden);

/** The middle of the mallet, from the face that strikes. A sprite about the face would be three quarters empty. */
export const MALLET = { x: 35, y: -29 };

export const malletOf = ({ sprites, theme }: Frame, stunned: boolean) =>
  sprites.get(`mallet ${stunned}`, 124, 68, (context) =>
    paintProp(context, 'mallet', -MALLET.x, -MALLET.y, stunned ? '#a9a4c0' : theme.colors.accent),
  );
