import { ICONS } from '../../graphics/icons.js';
import { checkRulesDefinition } from './define-rules.js';
import type { GameDefinition } from './game-definition.js';
import { Checker, each, SIZE, type Parts } from './parts.js';

const PARTS: Parts = {
  rules: 'an object',
  messages: 'an object',
  translations: 'an object?',
  size: 'an object?',
  colors: 'an object?',
  sprites: 'an object?',
  inputs: 'an object',
  controls: 'a function',
  backdrop: 'a function?',
  draw: 'a function',
  camera: 'a function?',
  readouts: 'an object?',
  onCue: 'an object?',
};

const IMAGES_OF_EVERY_GAME = ['backdrop', 'logo', 'particle', 'health'];
const READOUTS_OF_EVERY_GAME = ['score', 'rival', 'best', 'health', 'time', 'title', 'hint'];
const GAMEPAD_BUTTONS = 'a b x y lb rb lt rt up down left right'.split(' ');

function checkInputs(check: Checker, inputs: GameDefinition['inputs']): void {
  check.words('inputs', inputs, ['pointer', 'keys']);
  for (const [name, input] of Object.entries(inputs)) {
    const path = `inputs.${name}`;
    check.parts(path, input, { keys: 'a list', gamepad: 'a list?', touch: 'an object?' });
    const oddKey = input.keys.find((code) => !/^[A-Z]\w+$/.test(code));
    if (oddKey !== undefined) {
      check.refuse(`${path}.keys`, `has "${oddKey}", which is no code such as KeyA, Space or ArrowLeft`);
    }
    const oddButton = input.gamepad?.find((button) => !GAMEPAD_BUTTONS.includes(button));
    if (oddButton) {
      check.refuse(`${path}.gamepad`, `has "${oddButton}", which is none of ${GAMEPAD_BUTTONS.join(', ')}`);
    }
    if (!input.touch) continue;
    check.parts(`${path}.touch`, input.touch, { side: 'text', icon: 'text' });
    if (!Object.hasOwn(ICONS, input.touch.icon) && !/^\s*m[\s\d.-]/i.test(input.touch.icon)) {
      check.refuse(
        `${path}.touch.icon`,
        `is neither SVG path data nor one of ${Object.keys(ICONS).join(', ')}`,
      );
    }
    if (!['left', 'right'].includes(input.touch.side)) {
      check.refuse(`${path}.touch.side`, 'must be left or right');
    }
  }
}

/** Throws at the first mistake in a definition, naming it. `isProperty` says whether every game has a name already. */
export function checkGameDefinition(definition: GameDefinition, isProperty: (name: string) => boolean): void {
  const check = new Checker('defineGame');
  check.parts('', definition, PARTS);
  const { rules, messages, size, colors = {}, sprites = {}, inputs, readouts = {}, onCue = {} } = definition;
  checkRulesDefinition(rules, 'defineGame, in "rules"');
  check.names('rules.settings', rules.settings ?? {}, isProperty);
  check.parts('messages', messages, { title: 'text', hint: 'text', instructions: 'text' }, { isOpen: true });
  if (size) check.parts('size', size, SIZE);
  check.parts('colors', colors, each(colors, 'text'));
  check.names('sprites', sprites, (name) => IMAGES_OF_EVERY_GAME.includes(name));
  for (const [name, sprite] of Object.entries(sprites)) {
    check.parts(`sprites.${name}`, sprite, { ...SIZE, paint: 'a function' });
  }
  checkInputs(check, inputs);
  for (const key of ['hint', 'hint.keys', 'instructions']) {
    const blanks = [...(messages[key] ?? '').matchAll(/{(\w+)}/g)].map(([, name]) => name!);
    const odd = blanks.find((name) => name !== 'keys' && !Object.hasOwn(inputs, name));
    if (odd) check.refuse(`messages.${key}`, `has the blank {${odd}}, which is not an input`);
  }
  check.parts('readouts', readouts, each(readouts, 'a function'));
  check.words('readouts', readouts, READOUTS_OF_EVERY_GAME);
  check.parts('onCue', onCue, each(onCue, 'a function'));
  const stray = Object.keys(onCue).find((name) => !Object.hasOwn(rules.cues ?? {}, name));
  if (stray) check.refuse(`onCue.${stray}`, 'is not declared in the "cues" of the rules');
}
