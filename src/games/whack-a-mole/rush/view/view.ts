import { TICK_RATE, type Frame, type RunContext, type View } from '../../../../kit/index.js';
import { keyNames } from '../../controls.js';
import { HOLE_DROP } from '../../view/art.js';
import type { RushControls } from '../controls.js';
import type { RushTypes } from '../sim/types.js';
import { drawMallet } from './mallet.js';
import { createMeters, LAST_SECONDS } from './meters.js';
import { drawChorus, drawMole, easeOut } from './moles.js';
import { react } from './reactions.js';
import { DAY_BACKDROPS, FRENZY_BACKDROP } from './scenery.js';
import { tonesOf } from './sounds.js';

/** How far a key's letter lies below the middle of its hole's cell. */
const KEY_DROP = 66;
const COUNTDOWN = { size: 150, opacity: 0.7 };
/** `share` is the most that it covers of the three columns. */
const STAMP = { size: 96, share: 0.9, ticks: 12 };

export function createView(run: RunContext<RushTypes>, controls: RushControls): View<RushTypes> {
  const { state, translator } = run;
  const { holes, cell } = state.layout;
  // A device with a mouse is taken to have a keyboard.
  const hasMouse = matchMedia('(hover)').matches;
  const meters = createMeters(run);

  /** Behind the moles in the middle of the lawn, where the player is looking. Each number fades as its second passes. */
  function drawCountdown({ sprites, reducedMotion }: Frame): void {
    const left = state.timeLeft / TICK_RATE;
    const seconds = Math.ceil(left);
    if (!seconds || seconds > LAST_SECONDS || state.frenzyLeft) return;
    const opacity = COUNTDOWN.opacity * (reducedMotion ? 1 : 1 - (seconds - left) ** 3);
    const number = sprites.text(translator.number(seconds), COUNTDOWN);
    const { x, y } = holes[4]!;
    sprites.blit(number, { x, y: y - HOLE_DROP, opacity });
  }

  function drawStamp({ sprites, time, reducedMotion }: Frame, rangAt: number): void {
    const landed = reducedMotion ? 1 : easeOut((time * TICK_RATE - rangAt) / STAMP.ticks);
    const word = sprites.text(translator.text('rush.rang'), {
      size: STAMP.size,
      room: 3 * cell.width * STAMP.share,
      color: 'accent',
    });
    const at = { x: holes[4]!.x, y: (holes[1]!.y + holes[4]!.y) / 2, angle: -0.1 };
    if (landed < 1) sprites.draw(word, { ...at, scale: 2 - landed, opacity: landed });
    else sprites.blit(word, at);
  }

  return {
    get backdrop() {
      return state.frenzyLeft ? FRENZY_BACKDROP : DAY_BACKDROPS[state.tally.frenzies % DAY_BACKDROPS.length];
    },

    show(cue) {
      const tones = tonesOf(cue, state, run.isOn('soundCues'));
      if (tones.length) run.sound(tones);
      react(cue, run);
      meters.show(cue);
    },

    tick: meters.tick,

    draw(frame) {
      const { sprites, showsHint } = frame;
      const { rangAt } = state;
      const showsKeys = controls.usesKeys || (showsHint && hasMouse);
      const keys = showsKeys ? keyNames(run) : [];
      drawCountdown(frame);
      holes.forEach(({ x, y }, index) => {
        const mole = state.moles[index];
        const hole = { x, y: y + HOLE_DROP };
        if (mole) drawMole(frame, mole, hole, rangAt);
        if (rangAt !== undefined) drawChorus(frame, index, hole, rangAt);
        const key = keys[index];
        if (key) sprites.blit(sprites.text(key, { size: 20 }), { x, y: y + KEY_DROP });
      });
      meters.draw(frame);
      if (frame.over) return;
      if (rangAt === undefined) drawMallet(frame, state, controls.hoversAt);
      else drawStamp(frame, rangAt);
    },
  };
}
