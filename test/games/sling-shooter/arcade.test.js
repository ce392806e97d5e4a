import { expect } from '@open-wc/testing';
import '../../../dist/sling-shooter.js';
import { botShot, projectilesOf, shoot, shotThrough } from '../../support/aiming.js';
import {
  afterTest,
  button,
  clock,
  logEvents,
  mount,
  nextTask,
  part,
  parts,
  play,
  press,
  textOf,
  until,
  useGames,
  warnings,
} from '../../support/game.js';
import { playBotUntil, pullFor } from '../../support/sling.js';

const mountGame = (attributes = '') =>
  mount(`<sling-shooter width="315" height="560" muted ${attributes}></sling-shooter>`);

/** Replaces a property until the test ends. */
function replace(owner, name, value) {
  const original = Object.getOwnPropertyDescriptor(owner, name);
  Object.defineProperty(owner, name, { value, configurable: true });
  afterTest(() =>
    original ? Object.defineProperty(owner, name, original) : Reflect.deleteProperty(owner, name),
  );
}

describe("sling-shooter's modes", () => {
  useGames();

  const MODES = ['Classic', 'Arcade', 'Daily'];
  const offered = (game, names) => names.filter((name) => button(game, name));
  const modesStarted = (log) => log.of('game-start').map(({ settings }) => settings.mode);

  it('are offered on the title screen unless "mode" is set', async () => {
    const game = await mountGame();
    expect(offered(game, MODES)).to.eql(MODES);
    game.mode = 'arcade';
    await nextTask();
    expect(offered(game, [...MODES, 'Hard'])).to.eql(['Hard']);
  });

  it('are classic for start() until the player picks another', async () => {
    const log = logEvents();
    const game = await mountGame();
    await game.start();
    game.reset();
    await press(game, 'Arcade');
    await game.start();
    expect(modesStarted(log)).to.eql(['classic', 'arcade']);
  });

  it('are classic for start() and autostart on a later visit, but as last picked for Play', async () => {
    const log = logEvents();
    const earlier = await mountGame();
    await press(earlier, 'Arcade');
    earlier.remove();

    const automatic = await mountGame('autostart');
    await until(() => automatic.phase !== 'ready');
    automatic.remove();
    const game = await mountGame();
    await game.start();
    game.reset();
    await play(game);
    expect(modesStarted(log)).to.eql(['classic', 'classic', 'arcade']);
  });

  it("give daily the UTC date, its own settings, and a warning of the host's", async () => {
    const log = logEvents();
    const game = await mount(
      '<sling-shooter mode="daily" width="600" height="400" lives="9"></sling-shooter>',
    );
    class Evening extends Date {
      constructor() {
        super('2031-03-04T20:00:00-05:00');
      }
    }
    expect(offered(game, ['Easy', 'Hard'])).to.eql([]);
    replace(window, 'Date', Evening);
    await play(game);
    const [{ seed, settings }] = log.of('game-start');
    expect(seed).to.equal('2031-03-05');
    expect(settings).to.include({ difficulty: 'medium', fieldWidth: 360, lives: 3 });
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.contain('ignores lives');
    expect(log.of('game-error')).to.eql([]);
  });
});

describe('the guide', () => {
  useGames();

  /** Where, in field units, the next frame puts its turned or scaled sprites. The guide's dots are among them. */
  function nextFrame(game) {
    const places = [];
    const { prototype } = CanvasRenderingContext2D;
    const { setTransform } = prototype;
    prototype.setTransform = function (...matrix) {
      const scale = this.canvas.width / game.snapshot().field.width;
      if (this.canvas.isConnected) places.push({ x: matrix[4] / scale, y: matrix[5] / scale });
      setTransform.apply(this, matrix);
    };
    try {
      clock.frame();
    } finally {
      prototype.setTransform = setTransform;
    }
    return places;
  }

  /** Aims and shoots, and expects each projectile to fly from dot to dot. Returns their paths. */
  function expectTrueGuide(game, action) {
    const release = pullFor(game, action);
    const dots = nextFrame(game);
    release();
    const flown = [];
    do {
      clock.frame();
      flown.push(...projectilesOf(game.snapshot()));
    } while (projectilesOf(game.snapshot()).length > 0 || !game.snapshot().sling.loaded);
    for (const { x, y } of flown) {
      expect(Math.min(...dots.map((dot) => Math.hypot(dot.x - x, dot.y - y)))).to.be.below(0.01);
    }
    return flown;
  }

  const QUIET = 'mode="arcade" seed="guide" lives="0" spawn-interval="600" enemy-speed="600"';
  const noShot = () => undefined;

  it('banks and bends with the shot, as magnets come', async () => {
    const game = await mountGame(QUIET);
    await play(game);
    const banked = expectTrueGuide(game, shoot(0.8, 0.6));
    expect(banked.at(-1).vx).to.equal(-banked[0].vx);

    playBotUntil(game, ({ arcade }) => arcade.wave === 3, noShot);
    const snapshot = game.snapshot();
    const magnet = snapshot.entities.find(({ kind }) => kind === 'magnet');
    const outwards = Math.sign(magnet.x - snapshot.sling.x);
    const paths = [-40, 30, 60, 90, 120].map((offset) =>
      expectTrueGuide(game, shotThrough(snapshot, { x: magnet.x + outwards * offset, y: magnet.y })),
    );
    const isBent = (path) => Math.abs(path.at(-1).vy - path[0].vy) > 10;
    const isBanked = (path) => path.some(({ vx }, index) => vx * path[index + 1]?.vx < -10_000);
    expect(paths.some((path) => isBent(path) && isBanked(path))).to.equal(true);
  });

  it('shows all three paths of a triple shot', async () => {
    const game = await mountGame(QUIET);
    await play(game);
    const shootPowerUp = (snapshot) => {
      const target = snapshot.entities.find(({ variant, y }) => variant === 'triple-shot' && y < 200);
      return target && shotThrough(snapshot, { x: target.x + target.vx * 0.35, y: target.y });
    };
    playBotUntil(game, ({ arcade }) => arcade.tripleShot > 0, shootPowerUp);
    clock.advance(1);
    expect(new Set(expectTrueGuide(game, shoot(0.6, 0.8)).map(({ id }) => id)).size).to.equal(3);
  });
});

describe('an achievement', () => {
  useGames();

  async function earnIn(game) {
    const log = logEvents(game);
    const earned = () => log.of('achievement').filter(({ id }) => id === 'hot-streak');
    await play(game);
    const oneAtATime = (snapshot) => projectilesOf(snapshot).length === 0 && botShot(snapshot);
    playBotUntil(game, () => earned().length > 0, oneAtATime);
    await game.updateComplete;
    return earned();
  }
  const EASY = 'mode="arcade" seed="a" green-chance="100%" spawn-interval="0.7" time-limit="15"';

  it('is "first" once, is saved, and comes again in each run that earns it', async () => {
    const game = await mountGame(EASY);
    const [first] = await earnIn(game);
    expect(first).to.include({ game: 'sling-shooter', name: 'Ten in a row', first: true });
    playBotUntil(game);
    await game.updateComplete;
    expect(parts(game, 'achievement').map(textOf)).to.include('Ten in a row');
    game.remove();

    const again = await earnIn(await mountGame(EASY));
    expect(again).to.eql([{ ...first, first: false }]);
  });

  it('is "first" again under another storage key, in the host\'s words', async () => {
    const game = await mountGame(EASY);
    await earnIn(game);
    game.remove();
    const other = await mountGame(`${EASY} storage-key="b" messages='{"achievement.hot-streak":"Zehn"}'`);
    expect((await earnIn(other))[0]).to.include({ name: 'Zehn', first: true });
  });

  it('is not saved with no-storage', async () => {
    expect(await earnIn(await mountGame(`${EASY} no-storage`))).to.have.length(1);
    expect(localStorage).to.have.length(0);
  });
});

describe("daily's best score", () => {
  useGames();

  const RealDate = Date;
  const setDay = (day) =>
    replace(
      window,
      'Date',
      class extends RealDate {
        constructor() {
          super(`${day}T12:00Z`);
        }
      },
    );
  const shownBest = (game) => part(game, 'title-best') && textOf(part(game, 'title-best'));

  async function playDaily(game) {
    const log = logEvents(game);
    await play(game);
    playBotUntil(game, ({ score }) => score > 0);
    while (game.phase === 'playing') clock.frame(1000 / 6);
    game.reset();
    return log.of('game-over')[0];
  }

  it("is today's alone, and one from the first release is not passed off as today's", async () => {
    const KEY = 'sling-shooter:sling-shooter:default';
    const best = { 'difficulty=medium&mode=daily': 90000 };
    localStorage.setItem(KEY, JSON.stringify({ version: 1, best, achievements: [], choices: {} }));
    setDay('2031-03-05');
    const game = await mount('<sling-shooter mode="daily" lang="en"></sling-shooter>');
    expect(shownBest(game)).to.equal('Earlier best 90,000');
    const result = await playDaily(game);
    expect([result.best, shownBest(game)]).to.eql([result.score, `Best ${result.score}`]);
    expect(JSON.parse(localStorage.getItem(KEY)).best).to.include(best);
    setDay('2031-03-06');
    game.reset();
    expect(shownBest(game)).to.equal(undefined);
  });
});

describe('the first wave', () => {
  useGames();

  it('is announced', async () => {
    const game = await mountGame('mode="arcade"');
    await play(game);
    await game.updateComplete;
    expect(textOf(part(game, 'banner'))).to.equal('Wave 1');
  });
});

describe("daily's Share", () => {
  useGames();

  const refusal = (name) => () => Promise.reject(new DOMException('No.', name));

  /** Ends a run, and presses Share in a browser whose share sheet and clipboard answer like this, or are missing. */
  async function share({ sheet, clipboard, cancel }) {
    const calls = [];
    const noting = (name, answer) => (data) => (calls.push([name, data]), answer());
    replace(navigator, 'share', sheet && noting('sheet', sheet));
    replace(navigator, 'clipboard', clipboard && { writeText: noting('clipboard', clipboard) });
    const log = logEvents(document, ['share-request', 'game-over']);
    const game = await mountGame('mode="daily" seed="2031-03-05"');
    if (cancel) game.addEventListener('share-request', (event) => event.preventDefault());
    await play(game);
    playBotUntil(game, ({ score }) => score > 0);
    while (game.phase === 'playing') clock.frame(1000 / 6);
    await game.updateComplete;
    await press(game, 'Share');
    const [{ score, stats }] = log.of('game-over');
    const text = `Sling Shooter daily 2031-03-05: ${score} points, wave ${stats.wave}, best combo ${stats.bestCombo}`;
    expect(log.of('share-request').map((detail) => detail.text)).to.eql([text]);
    const shown = part(game, 'share-text');
    return { calls, text, shown: shown && textOf(shown), label: textOf(part(game, 'share-button')) };
  }
  const works = () => Promise.resolve();

  it('opens the share sheet', async () => {
    const { calls, text, label } = await share({ sheet: works, clipboard: works });
    expect([calls, label]).to.eql([[['sheet', { text }]], 'Share']);
  });

  it('does nothing more when the host cancels the request', async () => {
    const { calls, shown } = await share({ sheet: works, clipboard: works, cancel: true });
    expect([calls, shown]).to.eql([[], undefined]);
  });

  for (const name of ['AbortError', 'InvalidStateError']) {
    it(`leaves the clipboard alone when the sheet is closed or still open: ${name}`, async () => {
      const { calls, text } = await share({ sheet: refusal(name), clipboard: works });
      expect(calls).to.eql([['sheet', { text }]]);
    });
  }

  for (const [how, sheet] of [['missing'], ['forbidden', refusal('NotAllowedError')]]) {
    it(`copies the text when the sheet is ${how}`, async () => {
      const { calls, text, label } = await share({ sheet, clipboard: works });
      expect([calls.at(-1), label]).to.eql([['clipboard', text], 'Copied']);
    });

    it(`still shows the text when the clipboard is ${how} too`, async () => {
      const { text, shown, label } = await share({ sheet, clipboard: sheet });
      expect([shown, label]).to.eql([text, 'Share']);
    });
  }

  it('is not offered in arcade', async () => {
    const game = await mountGame('mode="arcade" time-limit="1"');
    await play(game);
    playBotUntil(game);
    await game.updateComplete;
    expect([!!button(game, 'Play again'), !!button(game, 'Share')]).to.eql([true, false]);
  });
});
