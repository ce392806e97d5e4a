// Players hold replays like these. Never record one again: a change of outcome needs a new rules number.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { createRun, verifyReplay } from '../../dist/headless.js';
import { elementsOf } from '../../scripts/manifest/read.js';
import { games } from '../../scripts/entries.js';

const FOLDER = new URL('../fixtures/replays/', import.meta.url);

// Only what the page had set, as its server would pass it, so that a changed default fails too.
const KEPT = {
  'jetpack-run-1-dash.json': { score: 7020, seed: 'fixture', mode: 'dash', difficulty: 'easy' },
  'jetpack-run-1.json': { score: 421, seed: 'fixture' },
  'sky-bombardier-1-campaign.json': { score: 136070, seed: 'fixture', mode: 'campaign' },
  'sky-bombardier-1.json': { score: 1260, seed: 'fixture', city: 12 },
  'sling-shooter-1-arcade.json': { score: 60435, seed: 'fixture', mode: 'arcade', timeLimit: 130 },
  'sling-shooter-1-classic.json': { score: 400, seed: 'fixture', difficulty: 'hard', timeLimit: 120 },
  'sling-shooter-1-daily.json': { score: 27110, seed: '2026-01-01', mode: 'daily' },
  'sling-shooter-1-quest.json': { score: 144410, seed: 'fixture', mode: 'quest' },
  'whack-a-mole-1-hard.json': { score: 5900, seed: 'fixture', difficulty: 'hard', timeLimit: 20 },
  'whack-a-mole-1-rush.json': { score: 319450, seed: 'fixture', mode: 'rush' },
};

const read = (url) => readFileSync(url, 'utf8');
const files = readdirSync(FOLDER).sort();
const kindOf = ({ format, game, rules, settings }) => [format, game, rules, settings.mode].join(' ');

function modesOf(tag) {
  const elements = elementsOf(JSON.parse(read(new URL('../../custom-elements.json', import.meta.url))));
  const { attributes } = elements.find(({ tagName }) => tagName === tag);
  const modes = attributes.find(({ name }) => name === 'mode')?.type.text.match(/[\w-]+/g);
  return modes?.map((mode) => ({ mode })) ?? [{}];
}

describe('the kept replays', () => {
  it('are all there', () => assert.deepEqual(files, Object.keys(KEPT).sort()));

  for (const file of files) {
    it(`${file} still earns its score`, () => {
      const text = read(new URL(file, FOLDER));
      const { game, rules } = JSON.parse(text);
      const { score, ...options } = KEPT[file];
      const verdict = verifyReplay(text, { game, rules, ...options });
      assert.deepEqual([verdict.ok, verdict.score], [true, score], verdict.message);
    });
  }

  it('cover every game and mode, in today’s format and rules', () => {
    const kept = files.map((file) => kindOf(JSON.parse(read(new URL(file, FOLDER)))));
    const current = games.flatMap(({ name }) =>
      modesOf(name).map((mode) => kindOf(createRun(name, mode).replay())),
    );
    assert.deepEqual(
      current.filter((kind) => !kept.includes(kind)),
      [],
    );
  });
});
