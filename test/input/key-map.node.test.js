import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { applyKeyMap, mappableIn, readKeyMap } from '../../src/input/key-map.ts';

const INPUTS = {
  left: { keys: ['KeyA', 'ArrowLeft'] },
  'top-left': { keys: ['KeyQ'] },
  shoot: { keys: ['Space'] },
  whack: { keys: [] },
};

function keysOf(text) {
  const inputs = applyKeyMap(INPUTS, readKeyMap(text, mappableIn(INPUTS)));
  return mappableIn(inputs).map((name) => inputs[name].keys.join(' '));
}

describe('key-map', () => {
  for (const text of [
    'shoot: KeyF; left: KeyJ ArrowUp',
    'shoot:keyf;left:keyj,arrowup;',
    ' Shoot = F, Left = j or Up ',
    'shoot: "F"\r\n  left: ‘J’ | ↑\r\n',
    'shoot: Key F; left: J, up arrow',
    'shoot：Ｆ；left：J，Arrow Up',
    '{"shoot":"KeyF","left":["KeyJ","ArrowUp"]}',
  ]) {
    it(`reads ${JSON.stringify(text)}`, () =>
      assert.deepEqual(keysOf(text), ['KeyJ ArrowUp', 'KeyQ', 'KeyF']));
  }

  it('knows keys by their everyday names', () => {
    assert.deepEqual(keysOf('top left: 7, num 7, -, /; shoot: space bar, return, shift, page up').slice(1), [
      'Digit7 Numpad7 Minus Slash',
      'Space Enter ShiftLeft ShiftRight PageUp',
    ]);
  });

  it('takes a key from the input that had it, and lets two swap', () => {
    assert.deepEqual(keysOf('shoot: A'), ['ArrowLeft', 'KeyQ', 'KeyA']);
    assert.deepEqual(keysOf('shoot: Q; top-left: Space'), ['KeyA ArrowLeft', 'Space', 'KeyQ']);
  });

  for (const [text, message] of [
    ['fire: KeyF', 'has the unknown input "fire"'],
    ['whack: KeyF', 'has the unknown input "whack"'],
    ['constructor: KeyF', 'has the unknown input "constructor"'],
    ['shoot: KeyFF', 'has the unknown key "KeyFF"'],
    ['shoot: é', 'has the unknown key "é"'],
    ['shoot KeyF', 'has no colon in "shoot KeyF"'],
    ['shoot: F left: J', 'needs a semicolon between the inputs in "shoot: F left: J"'],
    ['shoot: ;', 'gives "shoot" no key'],
    ['shoot: F; shoot: G', 'has "shoot" twice'],
    ['shoot: F; left: KeyF', 'gives KeyF to both "shoot" and "left"'],
    ['left: Space', 'gives Space to "left", which leaves "shoot" with no key'],
    ['shoot: Tab', 'takes "Tab", which moves focus out of the game'],
    ['shoot: Esc', 'takes "Esc", which pauses'],
    ['shoot: ControlLeft', 'takes "ControlLeft", which belongs to the browser'],
    ['shoot: F5', 'takes "F5", which belongs to the browser'],
  ]) {
    it(`refuses "${text}"`, () => assert.throws(() => keysOf(text), { message }));
  }
});
