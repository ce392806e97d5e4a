import { expect } from '@open-wc/testing';
import '../../../dist/whack-a-mole.js';
import { fixtures } from '../../contract/fixtures.js';
import { replace } from '../../host-page/support/spies.js';
import { sendKeys } from '../../support/commands.js';
import { button, clock, logEvents, nextTask, press, until, useGames } from '../../support/game.js';
import { LETTERS, mole as driver } from './driver.js';
import { listen } from './listen.js';

const { ready, playing } = fixtures(driver);

describe('sound cues', () => {
  useGames();

  const state = (game) => [
    game.soundCues,
    game.hasAttribute('sound-cues'),
    button(game, 'Sound cues').ariaPressed,
  ];
  const [ON, OFF] = [
    [true, true, 'true'],
    [false, false, 'false'],
  ];

  it('are off until the button is pressed, on the title screen or while paused', async () => {
    const notes = listen();
    const game = await playing();
    clock.advance(1, 10);
    expect(notes()).to.eql([]);
    await press(game, 'Pause');
    expect(state(game)).to.eql(OFF);
    await press(game, 'Sound cues');
    expect(state(game)).to.eql(ON);
    await press(game, 'Resume');
    clock.advance(1, 10);
    expect(notes()).to.not.eql([]);
    game.reset();
    await press(game, 'Sound cues');
    expect(state(game)).to.eql(OFF);
  });

  it('follow the attribute, and are no rule', async () => {
    const game = await ready('sound-cues');
    const { settings } = game;
    expect(state(game)).to.eql(ON);
    game.removeAttribute('sound-cues');
    await nextTask();
    expect(state(game)).to.eql(OFF);
    expect(game.settings).to.eql(settings);
  });

  it('are remembered, below the host’s attribute', async () => {
    await press(await ready(), 'Sound cues');
    await until(() => localStorage.length);
    expect((await ready()).soundCues).to.equal(true);
    expect((await ready('sound-cues="false"')).soundCues).to.equal(false);
  });

  it('are asked for with a config-request, which the host may cancel', async () => {
    const game = await ready();
    const log = logEvents(game, ['config-request']);
    game.addEventListener('config-request', (event) => event.preventDefault());
    await press(game, 'Sound cues');
    expect(log.of('config-request')).to.have.length(1);
    expect(log.of('config-request')[0]).to.include({ attribute: 'sound-cues', value: 'true' });
    expect(state(game)).to.eql(OFF);
    expect(localStorage.length).to.equal(0);
  });

  it('give each hole its own note and side, from the first mole on, and a beep for each hit', async () => {
    const notes = listen();
    const game = await playing('sound-cues spawn-interval="0.1"');
    const cues = [];
    for (let count = 1; count <= 9; count++) {
      const { hole, hitsLeft } = game.snapshot().entities.find(({ id }) => id === count);
      const beeps = notes();
      expect(beeps).to.eql(Array(hitsLeft).fill(beeps[0]));
      cues[hole] = beeps[0];
      clock.frame(100);
    }
    expect(cues.map(({ pan }) => pan)).to.eql([-1, 0, 1, -1, 0, 1, -1, 0, 1]);
    // Do, mi and sol in three octaves, so that one ear or one speaker is enough.
    expect(cues.map(({ semitone }) => semitone - cues[6].semitone)).to.eql([24, 28, 31, 12, 16, 19, 0, 4, 7]);
  });

  it('let a bot that only listens play a perfect round', async () => {
    const notes = listen();
    const log = logEvents();
    await playing('sound-cues difficulty="hard" show-time-scale="0.8" time-limit="12"');
    while (!log.of('game-over').length) {
      for (const { semitone, pan } of notes()) {
        const row = 2 - Math.floor((semitone + 9) / 12);
        await sendKeys({ press: LETTERS[3 * row + pan + 1] });
      }
      clock.frame(100);
    }
    const [{ stats }] = log.of('game-over');
    expect(stats).to.include({ misses: 0, accuracy: 1 });
    expect(stats.kills).to.be.above(30);
    expect(Math.min(stats.standard, stats.fire, stats.zombie)).to.be.above(0);
  }).timeout(60_000);
});

describe('sound cues on an iPhone, whose ring switch would silence them', () => {
  useGames();

  it("have the page's sound treated as playback, only while they sound", async () => {
    const session = { type: 'auto' };
    replace(navigator, 'audioSession', session);
    const game = await playing();
    const types = [session.type];
    for (const change of [() => (game.soundCues = true), () => game.pause()]) {
      change();
      await nextTask();
      types.push(session.type);
    }
    expect(types).to.eql(['auto', 'playback', 'auto']);
  });
});
