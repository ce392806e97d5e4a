// What a host needs to give their own rules a picture, sound and controls, and so make them a tag.
import { slide } from '../audio/tones.js';
import { elementOf, type GameClass } from '../kit/own/element.js';
import type { GameDefinition } from '../kit/own/game-definition.js';
import type { AnyRules } from '../kit/own/rules-definition.js';
import { defineTag } from './define.js';
import './every-game.js';

export { tune } from '../audio/tones.js';
export { fillCircle, repeatAcross } from '../graphics/drawing.js';
export { fillPath, pathSprite } from '../kit/own/drawing.js';
export type { Controls, Effects, Frame, GameDefinition } from '../kit/own/game-definition.js';

/** One note that goes from one pitch to another, in hertz. */
export const sweep = slide;

/** Checks a game, defines its tag, and returns the tag's class. */
export function defineGame<
  Rules extends AnyRules,
  Sprite extends string = never,
  Input extends string = never,
  Color extends string = never,
  Message extends string = never,
>(definition: GameDefinition<Rules, Sprite, Input, Color, Message>): GameClass<Rules, Sprite> {
  const element = elementOf(definition as unknown as GameDefinition);
  defineTag(definition.rules.tag, element);
  return element as GameClass<Rules, Sprite>;
}
