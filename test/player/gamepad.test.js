import { expect } from '@open-wc/testing';
import '../../dist/arcade-lobby.js';
import '../../dist/jetpack-run.js';
import '../../dist/sky-bombardier.js';
import '../../dist/sling-shooter.js';
import '../../dist/whack-a-mole.js';
import { openPage } from '../host-page/support/frames.js';
import { gameIn, inCentre, mountLobby, settle, useLobbies } from '../lobby/support/lobby.js';
import { enemiesOf, meetingPoint } from '../support/aiming.js';
import { itInChromium, sendKeys } from '../support/commands.js';
import {
  advanceUntil,
  afterTest,
  click,
  clock,
  finishAnimations,
  focused,
  logEvents,
  mount,
  nameOf,
  nextTask,
  part,
  parts,
  play,
  render,
  textOf,
  until,
  warnings,
} from '../support/game.js';
import { plugIn } from '../support/gamepad.js';

/** Mounts an element, and waits until a pad that is then plugged in has its ear. */
async function withPad(markup, options) {
  const game = await mount(markup);
  const pad = plugIn(options);
  await until(() => clock.pending && game.matches(':focus-within'));
  return { game, pad };
}

async function pressPlay(game, pad) {
  await pad.choose('Play');
  await until(() => game.phase === 'playing');
  clock.frame();
}

const actionsOf = (game) => game.replay().actions;
const fetched = (name) => performance.getEntriesByType('resource').some((entry) => entry.name.includes(name));

// Each of these makes one move, with no more than a thumb could do.

function shootLowest(game, pad) {
  const scene = game.snapshot();
  const [target] = enemiesOf(scene).sort((a, b) => b.y - a.y);
  if (!(target?.y > 40)) return;
  const { x, y } = meetingPoint(scene, target);
  const angle = Math.atan2(x - scene.sling.x, scene.sling.y - y);
  pad.tilt(Math.sin(angle), -Math.cos(angle));
  clock.advance(0.1);
  pad.tap('a');
}

function whackNewest(game, pad) {
  const mole = game.snapshot().entities.at(-1);
  if (!mole) return;
  pad.tilt((mole.hole % 3) - 1, Math.floor(mole.hole / 3) - 1);
  pad.tap('a');
}

const dropBombs = (_, pad) => pad.tap('a');

function flyOn(game, pad) {
  pad.tilt(1, 0);
  pad.set('a', game.snapshot().time % 1 < 0.4);
}

const GAMES = [
  ['sling-shooter', ['Classic', 'Arcade', 'Daily', 'Quest'], shootLowest],
  ['whack-a-mole', ['Classic', 'Rush'], whackNewest],
  ['sky-bombardier', ['Classic', 'Campaign'], dropBombs],
  ['jetpack-run', ['Classic', 'Dash'], flyOn],
];

describe('a gamepad', function () {
  this.timeout(60_000);
  useLobbies();

  it('costs nothing until there is one, and causes no error where it is forbidden', async () => {
    const log = logEvents();
    navigator.getGamepads = () => {
      throw new DOMException('Disallowed by permissions policy.', 'SecurityError');
    };
    afterTest(() => delete navigator.getGamepads);
    const game = await mount('<sling-shooter></sling-shooter>');
    await play(game);
    game.pause();
    plugIn({ mapping: '' });
    await nextTask();
    expect([clock.pending, fetched('/gamepad-'), fetched('/controls-')]).to.eql([0, false, false]);
    expect([...log.of('game-error'), ...warnings]).to.eql([]);
  });

  itInChromium('is no error in a frame that forbids it and the keyboard’s layout', 'the policy', async () => {
    const allow = "gamepad 'none'; keyboard-map 'none'";
    const view = await openPage({ allow, scripts: ['/dist/standalone/jetpack-run.js'] });
    expect(() => view.navigator.getGamepads()).to.throw();
    const errors = [];
    for (const type of ['error', 'unhandledrejection', 'game-error']) {
      view.addEventListener(type, (event) => errors.push(event));
    }
    view.document.body.innerHTML = '<jetpack-run></jetpack-run>';
    const game = view.document.body.firstChild;
    await click(await until(() => part(game, 'controls-button')));
    await until(() => part(game, 'controls-panel'));
    expect(parts(game, 'input').map(textOf)).to.include('Left A ←');
    await game.start();
    await nextTask();
    expect([game.phase, errors]).to.eql(['playing', []]);
  });

  for (const [tag, modes, move] of GAMES) {
    for (const mode of modes) {
      it(`alone plays ${tag}, ${mode}, from its title to its result and back`, async () => {
        const log = logEvents();
        const limit = mode === 'Daily' ? '' : 'time-limit="12"';
        const { game, pad } = await withPad(
          `<${tag} seed="pad" ${limit} modes="${modes.join(' ')}" height="400"></${tag}>`,
        );
        await pad.choose(mode);
        await pressPlay(game, pad);
        expect(textOf(part(game, 'hint'))).to.match(/\bA\b/);
        while (game.phase === 'playing' && !(game.score > 0 && actionsOf(game).length)) {
          move(game, pad);
          clock.advance(0.2, 10);
        }
        pad.tilt();
        pad.set('a', false);
        advanceUntil(() => game.phase === 'over', 300, 6);
        const [{ score, replay }] = log.of('game-over');
        expect(replay.settings.mode ?? 'classic').to.equal(mode.toLowerCase());
        expect(score).to.be.above(0);
        expect(replay.actions).to.not.be.empty;
        clock.advance(1);
        finishAnimations(game);
        await pad.choose('Menu');
        expect([game.phase, nameOf(focused())]).to.eql(['ready', 'Play']);
      });
    }
  }

  for (const [tag, actions] of Object.entries({
    'sky-bombardier': {
      'nudge up': 'up',
      'nudge down': 'down',
      missile: 'x b rb',
      bomb: 'a rt',
    },
    'jetpack-run': {
      'hold left': 'left',
      'hold right': 'right',
      'hold thrust': 'a rt up',
      dive: 'b down',
      throw: 'x rb',
    },
  })) {
    it(`has buttons for all that ${tag} can do`, async () => {
      const { game, pad } = await withPad(`<${tag} seed="a"></${tag}>`);
      await pressPlay(game, pad);
      for (const [action, buttons] of Object.entries(actions)) {
        for (const name of buttons.split(' ')) {
          // A replay holds only what had an effect: a dive needs height, and a weapon must have reloaded.
          if (action === 'dive') pad.set('rt', true);
          clock.advance(0.5);
          const before = actionsOf(game).length;
          pad.tap(name);
          pad.set('rt', false);
          clock.advance(0.1);
          const { type, direction, control } = actionsOf(game)[before];
          expect([type, direction ?? control].join(' ').trim(), name).to.equal(action);
        }
      }
    });
  }

  it('takes no focus from the page, and is heard only by the game that has focus', async () => {
    const box = render(
      '<input><whack-a-mole width="300"></whack-a-mole><whack-a-mole width="300"></whack-a-mole>',
    );
    const [input, first, second] = box.children;
    await Promise.all([first.start(), second.start()]);
    for (const game of [first, second]) game.reset();
    input.focus();
    const pad = plugIn();
    await until(
      () => first.shadowRoot.querySelector('.other-keys') && second.shadowRoot.querySelector('.other-keys'),
    );
    const { polls } = pad;
    await pad.press('a');
    expect([focused(), pad.polls, clock.pending]).to.eql([input, polls, 0]);

    // What is down as focus arrives was meant for something else.
    pad.set('a', true);
    second.focus();
    clock.advance(0.1);
    expect(second.phase).to.equal('ready');
    expect(getComputedStyle(focused()).outlineStyle).to.equal('solid');
    await pad.press('a', 'a');
    expect([first.phase, second.phase]).to.eql(['ready', 'playing']);
  });

  it('pauses with Start and when it is lost, and lets go of what it held', async () => {
    const log = logEvents();
    const { game, pad } = await withPad('<jetpack-run seed="a"></jetpack-run>');
    await pressPlay(game, pad);
    pad.tilt(1, 0);
    clock.frame();
    await pad.press('start', 'start');
    clock.advance(0.1);
    pad.unplug();
    await nextTask();
    expect(log.of('game-pause').map(({ reason }) => reason)).to.eql(['player', 'gamepad']);
    expect(clock.pending).to.equal(0);
    game.resume();
    clock.advance(0.1);
    expect(actionsOf(game).map(({ down }) => down)).to.eql([true, false, true, false]);
  });

  it('keeps the sling’s aim when the stick springs back, and fine-tunes it with the direction pad', async () => {
    const { game, pad } = await withPad('<sling-shooter seed="a"></sling-shooter>');
    await pressPlay(game, pad);
    pad.tilt(0.6, -0.8);
    clock.advance(0.5);
    for (const [x, y] of [
      [0.3, -0.65],
      [-0.1, 0.2],
      [0, 0],
    ]) {
      pad.tilt(x, y);
      clock.frame();
    }
    await pad.press('rt', 'left');
    clock.advance(0.5);
    await pad.press('a');
    const [first, second] = actionsOf(game);
    expect(first).to.include({ pullX: -0.6, pullY: 0.8 });
    expect(second.pullX).to.be.within(-0.595, -0.57);
  });

  it('does not start again for a player who is still hammering', async () => {
    const { game, pad } = await withPad('<whack-a-mole time-limit="1"></whack-a-mole>');
    await pressPlay(game, pad);
    for (let blow = 0; blow < 12; blow++) {
      finishAnimations(game);
      await pad.press('a');
      clock.advance(0.2, 10);
    }
    expect(game.phase).to.equal('over');
    clock.advance(1, 10);
    await pad.press('a');
    expect(game.phase).to.equal('playing');
  });

  it('works Controls, an overlay elsewhere on the page, and the viewer', async () => {
    const { game, pad } = await withPad(
      `<sling-shooter id="g" height="400" assists share-url="page" time-limit="20" lives="0"></sling-shooter>
      <pause-overlay for="g" controls="difficulty volume"></pause-overlay>`,
      { id: 'DualSense Wireless Controller (Vendor: 054c)' },
    );
    await pad.choose('Controls');
    await until(() => part(game, 'controls-panel'));
    finishAnimations(game);
    expect(parts(game, 'input').map(textOf)).to.include.members(['Shoot ✕ R2', 'Pause Start']);
    await pad.choose('Slower');
    await pad.press('b');
    expect([game.gameSpeed, nameOf(focused())]).to.eql([0.9, 'Controls']);

    await pad.press('start');
    await until(() => game.phase === 'playing');
    await pad.press('start');
    const overlay = game.nextElementSibling;
    finishAnimations(overlay);
    // The buttons above take one row or more, as the font has it.
    for (let row = 0; row < 4 && focused().localName === 'button'; row++) await pad.press('down');
    await pad.press('right', 'down', 'left');
    expect([game.difficulty, game.volume]).to.eql(['hard', 0.95]);
    await pad.press('b');
    advanceUntil(() => game.phase === 'over', 30, 6);
    clock.advance(1, 10);
    await until(() => part(game, 'watch-button'));
    finishAnimations(game);

    await pad.choose('Watch');
    await until(() => game.phase === 'watching');
    await pad.press('a', 'right');
    await until(() => game.snapshot().time >= 5);
    await pad.press('down', 'down', 'a');
    expect(nameOf(focused())).to.equal('Speed 2×');
    await pad.press('b');
    expect(game.phase).to.equal('over');
  });

  it('alone goes through the lobby to a game, its result and back', async () => {
    const lobby = await mountLobby('weather-provider="none"');
    const pad = plugIn();
    await until(() => clock.pending && lobby.matches(':focus-within'));
    await pad.press('a');
    await until(() => part(lobby, 'introduction-panel'));
    await pad.press('b');
    await settle(lobby);
    await pad.press('right');
    await settle(lobby);
    expect(inCentre(lobby)).to.equal('Whack-a-Mole');
    await pad.press('a');
    const game = await until(() => gameIn(lobby));
    await until(() => game.shadowRoot.querySelector('.other-keys'));
    await pressPlay(game, pad);
    await pad.press('a', 'start');
    expect(actionsOf(game)).to.have.length(1);
    await pad.choose('Resume');
    advanceUntil(() => game.phase === 'over', 130, 6);
    clock.advance(1, 10);
    finishAnimations(game);
    await pad.press('b');
    expect(game.phase).to.equal('ready');
    await pad.press('b');
    await settle(lobby);
    expect(gameIn(lobby)).to.not.exist;
    await pad.press('up');
    await pad.choose('Settings');
    await settle(lobby);
    await pad.choose('Music');
    expect(focused().getAttribute('aria-checked')).to.equal('false');
  });

  it('gives the hint back to the keyboard when a key is pressed', async () => {
    const { game, pad } = await withPad('<sky-bombardier></sky-bombardier>');
    await pressPlay(game, pad);
    expect(textOf(part(game, 'hint'))).to.equal('Press A to bomb a building');
    await sendKeys({ press: 'ArrowUp' });
    await nextTask();
    expect(textOf(part(game, 'hint'))).to.include('with Space');
  });
});
