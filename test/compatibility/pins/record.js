// Pins modes as a release plays them. It only adds files to test/fixtures/releases/<release>/.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import process from 'node:process';
import { buildUrl, runsUrl, writeRuns } from './fixtures.js';
import { MODES, plansFor } from './modes.js';
import { collectFields, hashesOf, looksAt } from './trace.js';

const USAGE = `node test/compatibility/pins/record.js <release> <its dist/headless.js> <mode>...
The modes are ${Object.keys(MODES).join(', ')}.`;

function fail(message) {
  console.error(message);
  process.exit(1);
}

function keepBuild(release, path) {
  const code = readFileSync(path);
  const kept = buildUrl(release);
  mkdirSync(new URL('.', kept), { recursive: true });
  if (!existsSync(kept)) writeFileSync(kept, code);
  else if (!code.equals(readFileSync(kept))) fail(`${release} was recorded with another build than ${path}.`);
}

/** All that a player tries. Unlike the replay, it includes what had no effect, which must still have none. */
function inputsOf(run, { every, choose }) {
  const inputs = [];
  for (let tick = 0; run.snapshot().phase === 'playing'; tick += every) {
    for (const action of choose(run.snapshot())) {
      run.act(action);
      inputs.push({ tick, action });
    }
    run.step(every);
  }
  return inputs;
}

function record({ createRun }, mode) {
  const { game } = MODES[mode];
  const fields = {};
  const played = plansFor(mode).map(({ name, options, createPlayer }) => {
    const run = createRun(game, options);
    const inputs = inputsOf(run, createPlayer(run.replay().settings));
    const looks = [...looksAt(createRun(game, options), inputs)];
    for (const look of looks) collectFields(look, fields);
    return { name, options, inputs, replay: run.replay(), looks };
  });
  const runs = played.map(({ looks, ...run }) => ({ ...run, hashes: hashesOf(looks, fields) }));
  return { game, fields, runs };
}

const [release, path, ...modes] = process.argv.slice(2);
if (modes.length === 0 || !/^\w[\w.-]*$/.test(release) || !existsSync(path)) fail(USAGE);
for (const mode of modes) {
  if (!Object.hasOwn(MODES, mode)) fail(USAGE);
  if (existsSync(runsUrl(release, mode))) fail(`${release} has already pinned ${mode}.`);
}

keepBuild(release, path);
const build = await import(buildUrl(release));
for (const mode of modes) {
  const recording = record(build, mode);
  writeRuns(release, mode, recording);
  console.log(`Pinned ${recording.runs.length} runs of ${mode}.`);
}
