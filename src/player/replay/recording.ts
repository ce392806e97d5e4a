// Turns whatever a host, a link or storage gave into a replay that is known to play, or refuses it.
import { modeOf } from '../../core/modes.js';
import { Refusal } from '../../core/read-replay.js';
import type { Replay } from '../../core/replay.js';
import type { Run } from '../../core/run.js';
import { resolveSettings, restoredSettings, shorten } from '../../core/settings.js';
import { MAX_TIME, tickAt } from '../../core/time.js';
import { readAnyReplay } from '../../core/token.js';
import type { RunRules } from '../../storage/records.js';
import type { GameDefinition, Gameplay } from '../definition.js';
import { fastForward } from './fast-forward.js';
import { differenceOf, fittedNames } from './offer.js';
import { Rerun } from './rerun.js';

export interface Recording {
  replay: Replay;
  /** That of the replay's own mode. */
  gameplay: Gameplay;
  /** The replay's own, whatever the page's are. */
  rules: RunRules;
  /** Its run as the actions leave it, which has the true score and length. */
  played: Run;
  /** Begins it again. */
  rerun(): Rerun;
}

export interface RecordingServices {
  game: GameDefinition;
  Run: typeof Run;
  loadGameplay(mode: string): Promise<Gameplay | undefined>;
}

const newer = (what: string) => new Refusal('unsupported', `${what} needs a newer version of sling-shooter.`);

function rulesOf(game: GameDefinition, replay: Replay): RunRules {
  const { tag, table } = game.rules;
  if (replay.game !== tag) {
    throw new Refusal('settings', `The replay is of "${shorten(replay.game)}", not ${tag}.`);
  }
  const found = restoredSettings(table, replay.settings);
  const unknown = Object.keys(found).find((name) => !Object.hasOwn(table, name));
  if (unknown !== undefined) throw newer(`The setting "${shorten(unknown)}"`);
  const rules = resolveSettings(game.rules, found);
  if (rules.problems.some(({ name }) => name === 'mode')) {
    throw newer(`The mode "${shorten(String(found.mode))}"`);
  }
  const odd = differenceOf(rules.settings, found);
  if (odd) {
    throw new Refusal('malformed', `The replay's "${odd}" is missing, or is one that no run can have.`);
  }
  const fitted = fittedNames(game);
  return { ...rules, changed: rules.changed.filter((name) => !fitted.includes(name)) };
}

function checkRulesNumber({ rules }: Replay, { rules: { version } }: Gameplay): void {
  if (rules > version) throw newer(`Rules number ${rules}`);
  if (rules < version) throw new Refusal('unsupported', `Rules number ${rules} is no longer played.`);
}

/**
 * Reads a replay, loads its mode and plays it through, unseen. Rejects if it cannot be used, or once the signal
 * aborts. Resolves with nothing if its mode failed to download.
 */
export async function openRecording(
  { game, Run, loadGameplay }: RecordingServices,
  input: unknown,
  options: { signal: AbortSignal; isWary: boolean },
): Promise<Recording | undefined> {
  const replay = await readAnyReplay(input);
  const rules = rulesOf(game, replay);
  if (replay.ticks > tickAt(MAX_TIME)) throw new Refusal('too-large', 'The replay lasts more than an hour.');
  const gameplay = await loadGameplay(modeOf(rules.settings));
  if (!gameplay) return undefined;
  checkRulesNumber(replay, gameplay);
  const rerun = () => new Rerun(new Run(gameplay.rules, replay.seed, rules.settings), replay);
  const trial = rerun();
  // A malformed action throws as it is reached.
  await fastForward(trial, options);
  return { replay, gameplay, rules, played: trial.run, rerun };
}
