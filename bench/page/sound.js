// Runs in a page. Renders what a player would hear of a replay, through the game's own view and speaker.
import { Soundtrack } from '../../src/audio/soundtrack.ts';
import { Speaker } from '../../src/audio/speaker.ts';
import { Run } from '../../src/core/run.ts';

const RATE = 48_000;
/** An offline context stops only between blocks of this many samples. */
const BLOCK = 128;
const ignore = () => undefined;

/** A speaker whose context renders to memory. */
function speakerOn(context) {
  const stopped = { resume: async () => undefined, close: async () => undefined };
  const resume = context.resume.bind(context);
  Object.assign(context, stopped);
  window.AudioContext = function () {
    return context;
  };
  const speaker = new Speaker();
  speaker.keepAwake();
  return { speaker, resume };
}

/** The samples of a replay's first channel, with or without its music. */
export async function renderSound(replay, settings, { withMusic }) {
  const { default: gameplay } = await import(`../../src/games/${replay.game}/${settings.mode}/play.ts`);
  const context = new OfflineAudioContext(1, Math.ceil((replay.ticks / 60 + 1) * RATE), RATE);
  const { speaker, resume } = speakerOn(context);
  const soundtrack = await Soundtrack.create((await gameplay.tune()).default, speaker);
  const run = new Run(gameplay.rules, replay.seed, settings);
  const { state } = run.simulation;
  const sound = (tones) => speaker.play(tones);
  const view = gameplay.createView(
    {
      state,
      sound,
      effects: { burst: ignore, label: ignore },
      translator: { text: String, number: String, clock: String },
      ...Object.fromEntries(['rival', 'isOn', 'shake', 'freeze', 'notify'].map((name) => [name, ignore])),
    },
    gameplay.createControls({ state, sound, act: ignore }),
  );
  run.watch((cue) => view.show(cue));
  const actions = Object.groupBy(replay.actions, ({ tick }) => tick);
  for (let tick = 0; tick < replay.ticks; tick++) {
    void context.suspend((Math.round((tick * RATE) / 60 / BLOCK) * BLOCK) / RATE).then(() => {
      for (const action of actions[tick] ?? []) run.act(action);
      run.step(1);
      view.tick?.();
      if (withMusic) soundtrack.play(gameplay.intensity(state), run.time);
      return resume();
    });
  }
  return { rate: RATE, samples: (await context.startRendering()).getChannelData(0) };
}
