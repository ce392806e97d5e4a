import { expect } from '@open-wc/testing';
import {
  advanceUntil,
  button,
  clock,
  logEvents,
  nextTask,
  part,
  play,
  press,
  textOf,
  until,
} from '../support/game.js';
import { fixtures, start } from './fixtures.js';
import { headless, recorded, visitFragment } from './recorded.js';

const rulesOf = ({ tag, loadRules }) => loadRules?.() ?? tag;

async function modesOf({ tag, loadRules }) {
  // A host's game has one mode, and is not in our manifest.
  if (loadRules) return [undefined];
  const { modules } = await (await fetch('/custom-elements.json')).json();
  const { attributes } = modules
    .flatMap(({ declarations }) => declarations)
    .find((each) => each?.tagName === tag);
  return attributes.find(({ name }) => name === 'mode').setting.options;
}

export function challenges(driver) {
  const { rule } = driver;
  const { plain, ready, playing } = fixtures(driver);

  /** A page with the recorded run's rules, which leaves the seed open. */
  async function challenged(challenge, attributes = '') {
    const game = await ready(`seed="" ${attributes}`);
    game.challenge = challenge;
    await until(() => part(game, 'challenge'));
    return game;
  }

  describe('a challenge', () => {
    it('is scored from its actions, and raced on its seed with the rival’s score of the same moment', async () => {
      const { replay } = await recorded(driver);
      const game = await challenged({ ...replay, score: 1 });
      const score = replay.score.toLocaleString();
      expect(textOf(part(game, 'challenge'))).to.equal(`Score to beat: ${score}`);
      const log = logEvents(game);
      await play(game);
      expect(log.of('game-start')[0].seed).to.equal(replay.seed);
      expect(textOf(part(game, 'rival'))).to.equal('vs 0');
      for (let tick = 0; tick < replay.ticks; tick += 6) clock.frame(100);
      await nextTask();
      expect(textOf(part(game, 'rival'))).to.equal(`vs ${score}`);
      game.end();
      expect(log.of('game-over')[0].rival).to.eql({ score: replay.score });
      expect(textOf(part(game, 'verdict'))).to.equal(`Your rival wins with ${score}`);
    });

    it('takes the choices that its player was free to make, and leaves the player’s own alone', async () => {
      const run = (await headless()).createRun(await rulesOf(driver), { seed: 'theirs', difficulty: 'hard' });
      const game = await plain();
      game.challenge = run.replay();
      await start(game);
      expect(game.replay()).to.eql(run.replay());
      game.end();
      expect(textOf(part(game, 'verdict'))).to.equal('A tie with your rival');
      game.challenge = null;
      await start(game);
      expect(game.replay().settings.difficulty).to.equal('medium');
      expect(part(game, 'rival')).to.equal(undefined);
    });

    it('can only be watched where the page has other rules or another seed', async () => {
      const { token } = await recorded(driver);
      const game = await challenged(token);
      for (const [name, value] of [
        [rule.property, 2],
        ['seed', 'ours'],
      ]) {
        game[name] = value;
        await nextTask();
        expect(textOf(part(game, 'challenge'))).to.match(/other rules/);
        await press(game, 'Watch');
        await until(() => game.phase === 'watching');
        expect(button(game, 'Beat this')).to.equal(undefined);
        await start(game);
        expect(part(game, 'rival')).to.equal(undefined);
        game.reset();
        game[name] = null;
      }
    });

    it('is watched and restored in every mode, and raced in those that the page offers', async () => {
      const { createRun } = await headless();
      const modes = await modesOf(driver);
      const game = await plain();
      for (const mode of modes) {
        const run = createRun(await rulesOf(driver), mode && { mode });
        run.step(30);
        await game.watch(run.replay());
        advanceUntil(() => game.snapshot().time === 0.5, 2, 20);
        expect(game.snapshot(), mode).to.eql({ ...run.snapshot(), phase: 'watching' });
        await game.start({ from: run.replay() });
        expect(game.snapshot(), mode).to.eql({ ...run.snapshot(), phase: 'paused' });

        game.challenge = run.replay();
        for (const offered of [modes, modes.filter((other) => other !== mode)].filter(
          ({ length }) => length,
        )) {
          game.modes = offered.join(' ');
          await game.start();
          expect(game.replay().seed === run.replay().seed, `${mode} in ${offered}`).to.equal(
            offered.includes(mode),
          );
        }
      }
    });

    it('is taken up from the viewer by Beat this, which the page may hold back or lock', async () => {
      const { replay } = await recorded(driver);
      const game = await ready('seed="" locked');
      await game.watch(replay);
      expect(button(game, 'Beat this')).to.equal(undefined);
      game.locked = false;
      await nextTask();
      const log = logEvents(game, ['start-request', 'replay-end', 'game-start']);
      game.addEventListener('start-request', (event) => event.waitUntil(Promise.reject('No tries left')), {
        once: true,
      });
      await press(game, 'Beat this');
      expect(textOf(part(game, 'error'))).to.equal('No tries left');
      await press(game, 'Beat this');
      expect(log.types).to.eql(['start-request', 'start-request', 'replay-end', 'game-start']);
      expect(game.replay().seed).to.equal(replay.seed);
      expect(part(game, 'rival')).to.exist;
    });

    it('is shared as a link, which only its own game takes up, and only with share-url', async () => {
      const game = await playing('share-url="https://shop.example/play?a=1#top"');
      clock.advance(0.5);
      game.end();
      const log = logEvents(document, ['share-request', 'game-error']);
      game.addEventListener('share-request', (event) => event.preventDefault());
      await press(game, 'Share');
      const { text } = await until(() => log.of('share-request')[0]);
      const [, fragment] = / https:\/\/shop\.example\/play\?a=1(#challenge=[\w-]+)$/.exec(text);
      const { packReplay, unpackReplay } = await headless();
      expect(await unpackReplay(text)).to.eql(game.replay());

      const theirs = await packReplay({ ...game.replay(), game: 'chess' });
      game.reset();
      await visitFragment(`#challenge=${theirs.slice(0, 40)}`);
      await visitFragment(fragment);
      await until(() => part(game, 'challenge'));
      expect(log.types).to.eql(['share-request']);
      await press(game, 'Skip the challenge');
      expect(part(game, 'challenge')).to.equal(undefined);
      expect(button(game, 'Hard')).to.exist;

      await visitFragment(fragment.slice(0, 60));
      await until(() => part(game, 'error'));
      expect(log.of('game-error').map(({ kind }) => kind)).to.eql(['replay']);
      await visitFragment(fragment);
      game.shareUrl = null;
      await start(game);
      expect(part(game, 'rival')).to.equal(undefined);
    });
  });
}
