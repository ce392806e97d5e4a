// What holds for every second mode in a browser. second-modes.node.test.js has their rules.
import { expect } from '@open-wc/testing';
import { play as letBotPlay } from '../../bench/bots.js';
import { createRun } from '../../dist/headless.js';
import { playOut, start } from '../contract/fixtures.js';
import { watchLoops } from '../host-page/support/spies.js';
import { axeViolations } from '../support/axe.js';
import { failRequests, restoreRequests, verifyInNode } from '../support/commands.js';
import {
  afterTest,
  button,
  clock,
  finishAnimations,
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
} from '../support/game.js';
import { layoutFaults } from '../support/layout.js';
import { imageAttributesOf, svgPicture, watchDrawings } from '../support/pictures.js';

const MODES = await Promise.all(
  ['quest', 'rush', 'dash', 'campaign'].map((name) => import(`../../bench/modes/${name}.js`)),
);
const BOXES = [
  [280, 200],
  [320, 480],
  [360, 640],
  [390, 844],
  [844, 390],
  [1280, 720],
];

const downloadsOf = (mode) =>
  performance.getEntriesByType('resource').filter(({ name }) => name.includes(`/play-${mode}-`));

/** The first part of a replay. */
const cutAt = (replay, ticks) => ({
  ...replay,
  ticks,
  actions: replay.actions.filter(({ tick }) => tick < ticks),
});

for (const { tag, mode, bots } of MODES) {
  const label = mode[0].toUpperCase() + mode.slice(1);
  const game = (attributes = '') => mount(`<${tag} muted ${attributes}></${tag}>`);
  const choicesOn = (element) => parts(element, 'choice').map(textOf);

  describe(`<${tag} mode="${mode}">`, function () {
    this.timeout(120_000);
    before(() => import(`../../dist/${tag}.js`));
    useGames();

    // First, while the page has yet to load the mode.
    it('is neither offered nor downloaded by a page that does not name it', async () => {
      const element = await game();
      expect(choicesOn(element)).to.not.include(label);
      expect(button(element, 'Music')).to.not.exist;
      await start(element);
      expect(element.settings.mode).to.equal('classic');
      expect(downloadsOf(mode)).to.eql([]);
    });

    it('offers Retry when its download fails, while classic still plays', async () => {
      await failRequests(`/play-${mode}-`);
      afterTest(restoreRequests);
      const log = logEvents();
      const element = await game(`modes="${mode} classic"`);
      await until(() => button(element, 'Retry'));
      expect(log.of('game-error').map(({ kind }) => kind)).to.eql(['load']);
      await press(element, 'Classic');
      expect(button(element, 'Play')).to.exist;
      await press(element, label);
      await restoreRequests();
      await play(element, 'Retry');
      expect(log.of('game-start')[0].settings.mode).to.equal(mode);
    });

    it('is chosen at first when it leads "modes", and start() plays what is chosen', async () => {
      const log = logEvents();
      const element = await game(`modes="${mode} classic"`);
      expect(choicesOn(element).slice(0, 2)).to.eql([label, 'Classic']);
      await start(element);
      element.reset();
      await press(element, 'Classic');
      await start(element);
      expect(log.of('game-start').map(({ settings }) => settings.mode)).to.eql([mode, 'classic']);
      expect(warnings).to.eql([]);
    });

    it('is remembered, but only where it is offered', async () => {
      const first = await game(`modes="classic ${mode}"`);
      await press(first, label);
      first.remove();
      expect((await game(`modes="classic ${mode}"`)).settings.mode).to.equal(mode);
      const other = await game();
      await play(other);
      expect(other.settings.mode).to.equal('classic');
    });

    it('plays its tune only while Music is on and the run is playing', async () => {
      const loops = watchLoops();
      const element = await mount(`<${tag} mode="${mode}"></${tag}>`);
      await play(element);
      clock.advance(0.5, 6);
      expect(loops.size).to.equal(0);
      element.pause();
      await press(element, 'Music');
      expect(element.music).to.equal(true);
      await press(element, 'Resume');
      await until(() => {
        clock.frame(1);
        return loops.size === 1;
      });
      element.music = false;
      clock.advance(0.1);
      expect(loops.size).to.equal(0);
      element.music = true;
      clock.advance(0.1);
      expect(loops.size).to.equal(1);
      element.end();
      expect(loops.size).to.equal(0);
    });

    it('fills a phone and a wide screen, with no touch buttons', async () => {
      for (const [width, height] of [
        [390, 844],
        [1280, 720],
      ]) {
        const element = await game(
          `mode="${mode}" style="width: ${width}px; height: ${height}px; max-width: none"`,
        );
        await start(element);
        await nextTask();
        const field = part(element, 'field').getBoundingClientRect();
        expect((field.width * field.height) / (width * height)).to.be.at.least(0.7);
        expect(parts(element, 'pad-button')).to.eql([]);
        element.remove();
      }
    });

    it('lays out each screen in small and large boxes', async () => {
      const faults = [];
      for (const [width, height] of BOXES) {
        const style = `width: ${width}px; height: ${height}px; max-width: none`;
        const element = await game(`modes="${mode} classic" style="${style}"`);
        const screens = {
          title: () => undefined,
          run: () => start(element),
          pause: () => element.pause(),
          result: () => element.end(),
        };
        for (const [screen, show] of Object.entries(screens)) {
          await show();
          await nextTask();
          finishAnimations(element);
          faults.push(...layoutFaults(element).map((fault) => `${screen} at ${width} × ${height}: ${fault}`));
        }
        element.remove();
      }
      expect(faults).to.eql([]);
    });

    it('ends in an accessible result that shows the nearest achievement, and verifies', async () => {
      const log = logEvents();
      const element = await game(`mode="${mode}" seed="a" width="360" height="640"`);
      await play(element);
      await playOut(element);
      finishAnimations(element);
      const [{ replay, score }] = log.of('game-over');
      expect(textOf(part(element, 'next-goal'))).to.match(/^Next: \p{Lu}/u);
      expect(textOf(part(element, 'game-over-panel'))).to.not.match(/[a-z]\.[a-z]/, 'a message key shows');
      expect(await axeViolations(element)).to.eql([]);
      const verdict = await verifyInNode(replay, {
        game: tag,
        seed: 'a',
        mode,
        allow: Object.keys(replay.settings),
      });
      expect(verdict, verdict.message).to.include({ ok: true, score });
    });

    describe('as a sharp bot plays it in this browser', () => {
      let ending;
      before(() => {
        ending = letBotPlay(createRun(tag, { mode, seed: 'sharp' }), bots.sharp).at(-1);
      });

      it('has the same score in Node', async () => {
        const verdict = await verifyInNode(ending.replay, { game: tag, seed: 'sharp', mode });
        expect(verdict, verdict.message).to.include({ ok: true, score: ending.score });
      });

      it('shows none of the built-in drawings once every image is set', async () => {
        const drawings = watchDrawings();
        const images = imageAttributesOf(tag).map((name) => `${name}="${svgPicture()}"`);
        const element = await game(
          `mode="${mode}" seed="sharp" width="280" height="400" ${images.join(' ')}`,
        );
        for (const share of [0.3, 0.6, 0.9]) {
          await element.start({ from: cutAt(ending.replay, Math.round(share * ending.replay.ticks)) });
          expect(element.phase).to.equal('paused');
          element.resume();
          clock.advance(4, 6);
        }
        expect(drawings.count).to.equal(0);
      });
    });
  });
}
