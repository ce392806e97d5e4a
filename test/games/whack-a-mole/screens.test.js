import { expect } from '@open-wc/testing';
import '../../../dist/whack-a-mole.js';
import { fixtures, playOut, start } from '../../contract/fixtures.js';
import { sendMouse } from '../../support/commands.js';
import {
  advanceUntil,
  button,
  centreOf,
  clock,
  descendants,
  finishAnimations,
  focused,
  nextTask,
  part,
  parts,
  play,
  press,
  textOf,
  useGames,
} from '../../support/game.js';
import { clickAt, mole as driver, only } from './driver.js';

const { ready, playing } = fixtures(driver);

/** An element's text, with a space between its pieces whether or not the markup has one. */
const wordsOf = (element) =>
  element.children.length
    ? [...element.childNodes]
        .filter((node) => !(node instanceof Comment))
        .map((node) => (node instanceof Text ? textOf(node) : wordsOf(node)))
        .filter(Boolean)
        .join(' ')
    : textOf(element);

const boxOf = (element) => element.getBoundingClientRect();
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

describe('the achievements panel', () => {
  useGames();

  const goals = (game, name = 'goal') => parts(game, name).map(wordsOf);
  const NONE = [
    'Apprentice 0/16 moles',
    'Mole massacre 0/56 moles',
    'Fireman 0/11 fire moles',
    'Apocolyptica 0/6 zombies',
    'Master 0/41 zombies',
    'Soft touch 0/31 misses',
  ];

  const BOXES = [
    [760, 560, 'right of'],
    [844, 390, 'right of'],
    [1260, 720, 'right of'],
    [400, 300, 'right of'],
    [320, 568, 'beneath'],
    [280, 500, 'beneath'],
    [600, 800, 'beneath'],
    [280, 280, 'beneath'],
    [360, 300, 'beneath'],
  ];
  for (const [width, height, side] of BOXES) {
    it(`is ${side} the field at ${width} × ${height}`, async () => {
      const game = await playing(`width="${width}" height="${height}"`);
      const [panel, field, whole] = [part(game, 'achievements'), part(game, 'field'), game].map(boxOf);
      expect(side === 'beneath' ? panel.top - field.bottom : panel.left - field.right).to.be.at.least(0);
      expect(Math.min(whole.right - panel.right, whole.bottom - panel.bottom)).to.be.at.least(0);
      expect(field.width).to.be.above(Math.min(width, height) / 2);
      expect(goals(game)).to.eql(NONE);
    });
  }

  it('counts, fills in as one is earned, and keeps the star for later rounds and visits', async () => {
    const game = await playing(only('zombie'));
    expect(textOf(part(game, 'achievements').firstElementChild)).to.equal('Achievements');
    for (let kills = 0; kills < 5; kills++) await driver.score(game);
    expect(goals(game)).to.include.members(['Apprentice 5/16 moles', 'Apocolyptica 5/6 zombies', NONE[2]]);
    expect(goals(game, 'earned')).to.eql([]);
    await driver.score(game);
    expect(goals(game, 'earned')).to.eql(['Apocolyptica 6/6 zombies Earned']);
    finishAnimations(game);
    const fill = (goal) => getComputedStyle(goal.querySelector('svg')).fill;
    expect(fill(part(game, 'earned'))).to.not.equal(fill(part(game, 'goal')));

    const remembered = ['Apocolyptica 6/6 zombies Earned'];
    await start(game);
    await nextTask();
    expect(goals(game, 'earned')).to.eql(remembered);
    game.remove();
    expect(goals(await ready(), 'earned')).to.eql(remembered);
    expect(goals(await ready('storage-key="other"'))).to.eql(NONE);
  });

  it('counts a miss, though it sends no event', async () => {
    const game = await playing('show-time-scale="0.25" spawn-interval="60"');
    advanceUntil(() => !game.snapshot().entities.length, 1, 10);
    await nextTask();
    expect(goals(game)).to.include('Soft touch 1/31 misses');
  });
});

describe('the title screen', () => {
  useGames();

  for (const size of ['', 'width="400" height="300"', 'width="320" height="568"']) {
    it(`keeps the best score off the title at ${size || 'the natural size'}`, async () => {
      const game = await playing(`${size} time-limit="1"`);
      await driver.score(game);
      await playOut(game);
      game.reset();
      const best = boxOf(part(game, 'title-best'));
      for (const name of ['title', 'mute-button'])
        expect(overlap(best, boxOf(part(game, name))), name).to.equal(false);
    });
  }
});

describe('the game-over screen', () => {
  useGames();

  it('comes when time is up, with the score and the round’s figures, and plays again', async () => {
    const game = await playing(`${only('zombie')} show-time-scale="1" spawn-interval="1" time-limit="4"`);
    await driver.score(game);
    await clickAt(game, game.snapshot().holes[0]);
    await playOut(game);
    expect(game.snapshot()).to.deep.include({ phase: 'over', time: 4, entities: [] });
    expect(textOf(part(game, 'heading'))).to.equal('Time’s up!');
    expect(textOf(part(game, 'final-score'))).to.equal('Score 400');
    expect([...part(game, 'stats').children].map(wordsOf)).to.eql([
      'Moles 1',
      'Zombies 1',
      'Got away 2',
      'Accuracy 75%',
    ]);
    expect(focused() === button(game, 'Play again')).to.equal(true);
    await press(game, 'Play again');
    expect(game).to.include({ phase: 'playing', score: 0 });
    expect(textOf(part(game, 'time'))).to.equal('Time 0:04');
  });

  it('is two minutes away when time-limit is 0', async () => {
    const game = await ready('time-limit="0"');
    await play(game);
    expect(textOf(part(game, 'time'))).to.equal('Time 2:00');
  });

  /** Clicks where Play again is at the instant that it appears, by holding the screen's animations at their start. */
  async function clickAtOnce(game) {
    advanceUntil(() => game.phase === 'over', 3, 10);
    for (const element of descendants(game))
      for (const animation of element.getAnimations()) animation.pause();
    await sendMouse({ type: 'click', position: centreOf(button(game, 'Play again')) });
    await nextTask();
  }

  it('is not skipped by a player who is still whacking', async () => {
    const game = await playing('time-limit="2"');
    clock.advance(1.8, 10);
    await clickAt(game, game.snapshot().holes[7]);
    await clickAtOnce(game);
    expect(game.phase).to.equal('over');
    await press(game, 'Play again');
    expect(game.phase).to.equal('playing');
  });

  it('makes nobody else wait', async () => {
    const game = await playing('time-limit="2"');
    await clickAt(game, game.snapshot().holes[7]);
    await clickAtOnce(game);
    expect(game.phase).to.equal('playing');
  });
});

describe('an earned star', () => {
  useGames();

  it('shows a full count on a later visit', async () => {
    const records = { version: 1, best: {}, achievements: ['apprentice'], choices: {} };
    localStorage.setItem('sling-shooter:whack-a-mole:default', JSON.stringify(records));
    const game = await playing();
    expect(textOf(part(game, 'earned'))).to.contain('16/16 moles');
  });
});
