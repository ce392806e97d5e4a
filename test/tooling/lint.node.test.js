import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';
import { root } from '../../scripts/run.js';

const eslint = new ESLint({ cwd: root });

async function brokenRules(filePath, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  return messages.map(({ ruleId }) => ruleId);
}

const CORE = 'src/core/x.ts';
const SIM = 'src/games/one/sim/x.ts';
const VIEW = 'src/games/one/view/x.ts';
const PLAYER = 'src/player/x.ts';
const ENTRY = 'src/entries/x.ts';

/** Each piece of code breaks `rule` in the `refused` files, and is clean in the `allowed` ones. */
function holds(rule, title, { code, refused = [], allowed = [] }) {
  it(title, async () => {
    for (const text of code) {
      for (const file of refused) assert.deepEqual(await brokenRules(file, text), [rule], `${file}: ${text}`);
      for (const file of allowed) assert.deepEqual(await brokenRules(file, text), [], `${file}: ${text}`);
    }
  });
}

describe('the linter', () => {
  holds('no-restricted-syntax', 'keeps clocks, chance and inexact arithmetic out of the rules', {
    code: [
      'Date.now();',
      'globalThis.performance.now();',
      'Math.random();',
      'Math.hypot(3, 4);',
      'Math["sin"](1);',
      'export const { cos } = Math;',
      'export const cube = 2 ** 3;',
      'export function square(box: { n: number }) { box.n **= 2; }',
    ],
    refused: [CORE, SIM],
    allowed: [VIEW],
  });

  holds('no-restricted-syntax', 'allows exact arithmetic', {
    code: ['Math.sqrt(Math.imul(2, Math.floor(Math.PI)));'],
    allowed: [CORE, SIM],
  });

  holds('compat/compat', 'refuses what the oldest browsers lack', {
    code: ['requestIdleCallback(() => 0);', 'export const sorted = [2, 1].toSorted();'],
    refused: [VIEW, PLAYER],
  });

  holds('no-restricted-syntax', 'lets only entries define tags', {
    code: [
      'customElements.define("a-b", HTMLElement);',
      'globalThis.customElements?.define("a-b", HTMLElement);',
    ],
    refused: [CORE, SIM, VIEW, PLAYER],
    allowed: [ENTRY],
  });
});
