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
  poster: 'a function?',
  on: 'an object?',
};

const IMAGES_OF_EVERY_GAME = ['backdrop', 'logo', 'particle', 'health'];
const GAMEPAD_BUTTONS = 'a b x y lb rb lt rt up down left right'.split(' ');

function checkInputs(check: Checker, inputs: GameDefinition['inputs']): void {
  for (const [name, input] of Object.entries(inputs)) {
    const path = `inputs.${name}`;
    if (!/^[a-z][a-z\d]*$/.test(name) || name === 'pointer') {
      check.refuse(path, 'must be named with one lower-case word, other than "pointer"');
    }
    check.parts(path, input, { keys: 'a list', gamepad: 'a list?', button: 'an object?' });
    const oddKey = input.keys.find((code) => !/^[A-Z]\w+$/.test(code));
    if (oddKey !== undefined) {
      check.refuse(`${path}.keys`, `has "${oddKey}", which is no code such as KeyA, Space or ArrowLeft`);
    }
    const oddButton = input.gamepad?.find((button) => !GAMEPAD_BUTTONS.includes(button));
    if (oddButton) {
      check.refuse(`${path}.gamepad`, `has "${oddButton}", which is none of ${GAMEPAD_BUTTONS.join(', ')}`);
    }
    if (!input.button) continue;
    check.parts(`${path}.button`, input.button, { side: 'text', icon: 'text' });
    if (!['left', 'right'].includes(input.button.side)) {
      check.refuse(`${path}.button.side`, 'must be left or right');
    }
  }
}

/** Throws at the first mistake in a definition, naming it. `isProperty` says whether every game has a name already. */
export function checkGameDefinition(definition: GameDefinition, isProperty: (name: string) => boolean): void {
  const check = new Checker('defineGame');
  check.parts('', definition, PARTS);
  const { rules, messages, size, colors = {}, sprites = {}, inputs, on = {} } = definition;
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
  check.parts('on', on, each(rules.cues ?? {}, 'a function?'));
}
