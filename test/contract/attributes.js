import { expect } from '@open-wc/testing';
import { itIf, sizeIn } from '../support/driver.js';
import { button, clock, logEvents, nextTask, play, press, render, until, warnings } from '../support/game.js';
import { fixtures, start } from './fixtures.js';

export function attributes(driver) {
  const { tag, rule, ruleTexts, group, naturalSize, timeLimit } = driver;
  const { markup, plain, ready, playing } = fixtures(driver);
  const sizeOf = (game) => [game.offsetWidth, game.offsetHeight];
  const shape = naturalSize.width / naturalSize.height;

  describe('attributes and their properties', () => {
    const CASES = [
      // The attribute, its property, the default, a text and its value.
      ['width', 'width', undefined, '300', 300],
      ['height', 'height', undefined, '50vh', '50vh'],
      ['difficulty', 'difficulty', 'medium', ' HARD ', 'hard'],
      ['seed', 'seed', '', 'Any text', 'Any text'],
      ['time-limit', 'timeLimit', timeLimit, '1:30', 90],
      ['autostart', 'autostart', false, 'autostart', true],
      ['muted', 'muted', false, '', true],
      ['volume', 'volume', 1, '30%', 0.3],
      ['messages', 'messages', {}, '{"play":"Go"}', { play: 'Go' }],
      ['storage-key', 'storageKey', 'default', 'promo', 'promo'],
      ['no-storage', 'noStorage', false, 'yes', true],
      [rule.attribute, rule.property, rule.fallback, ruleTexts.oneAndAHalf, 1.5],
    ];

    for (const [attribute, property, fallback, text, value] of CASES) {
      it(`${attribute} takes text or a native value, and goes back to its default`, () => {
        const game = document.createElement(tag);
        expect(game[property]).to.eql(fallback);
        game.setAttribute(attribute, text);
        expect(game[property]).to.eql(value);
        game.removeAttribute(attribute);
        expect(game[property]).to.eql(fallback);
        for (const nothing of [null, undefined, false]) {
          for (const given of [text, value]) {
            game[property] = given;
            expect(game[property]).to.eql(value);
            game[property] = nothing;
            expect(game[property], `after ${nothing}`).to.eql(fallback);
          }
        }
      });
    }

    it('reads false, 0, no and off as off, and any other empty value as the default', async () => {
      const log = logEvents();
      const game = await plain(`${rule.attribute}="" width="" volume=" " difficulty="" messages=""`);
      expect(game).to.include({ [rule.property]: rule.fallback, volume: 1, difficulty: 'medium' });
      for (const text of ['false', '0', ' No ', 'OFF']) {
        game.setAttribute('muted', text);
        expect(game.muted, text).to.equal(false);
      }
      await nextTask();
      expect(log.types).to.eql([]);
    });

    it('reads values whose quotes a CMS has curled', async () => {
      const log = logEvents();
      const game = await plain(
        'muted=”false” autostart=’off’ no-storage=”” width=”300″ volume=“50%” difficulty=‘hard’ messages=’{"play":"Go"}’',
      );
      expect(game).to.include({ muted: false, autostart: false, noStorage: true, width: 300 });
      expect(game).to.deep.include({ volume: 0.5, difficulty: 'hard', messages: { play: 'Go' } });
      await nextTask();
      expect(log.types).to.eql([]);
    });

    it('keeps curly quotes in a seed and a storage key, and warns of them', async () => {
      const game = await plain('seed=”a” storage-key=’b’');
      await game.start();
      await until(() => warnings.length === 2);
      expect(game).to.include({ seed: '”a”', storageKey: '’b’' });
      expect(warnings.join()).to.include('seed=”a”').and.include('storage-key=’b’');
    });

    it('takes properties that were set before the element was upgraded', async () => {
      // A document without a window defines no tags.
      const game = document.implementation.createHTMLDocument().createElement(tag);
      const early = { [rule.property]: ruleTexts.two, muted: true, width: 300, messages: { play: 'Go' } };
      Object.assign(game, early, { autostart: false, seed: null, timeLimit: undefined });
      render('').append(game);
      await nextTask();
      expect(game.settings).to.include({ [rule.property]: 2, timeLimit });
      expect(game).to.include({ muted: true, autostart: false, seed: '', offsetWidth: 300 });
      expect(button(game, 'Go')).to.exist;
      game[rule.property] = 4;
      expect(game.settings[rule.property]).to.equal(4);
      expect(warnings).to.eql([]);
    });

    it('gives no attribute the name of a method or a read-only property', () => {
      const members = ['start', 'pause', 'resume', 'reset', 'snapshot', 'phase', 'score', 'settings'];
      const { observedAttributes } = customElements.get(tag);
      expect(observedAttributes.filter((name) => members.includes(name))).to.eql([]);
    });
  });

  describe('width and height', () => {
    it('default to the natural size, never wider than the container', async () => {
      const game = await plain();
      expect(sizeOf(game)).to.eql([naturalSize.width, naturalSize.height]);
      game.parentNode.style.width = '288px';
      expect(sizeOf(game)).to.eql(sizeIn(driver, 288));
    });

    it('keep the natural shape when one is alone, take CSS lengths, and apply at once', async () => {
      const game = await playing('width="288"');
      expect(sizeOf(game)).to.eql([288, Math.round(288 / shape)]);
      Object.assign(game, { width: null, height: '30rem' });
      expect(sizeOf(game)).to.eql([Math.round(480 * shape), 480]);
      game.width = 'calc(400px + 100px)';
      expect(sizeOf(game)).to.eql([500, 480]);
    });

    it('both hold in a parent that fits its content', async () => {
      const game = await plain('width="500" height="300"');
      game.parentNode.style.width = 'fit-content';
      expect(sizeOf(game)).to.eql([500, 300]);
    });

    it('give way to the page’s CSS', async () => {
      render(`<style>${tag} { width: 410px; height: 310px }</style>`);
      expect(sizeOf(await plain('width="300" height="500"'))).to.eql([410, 310]);
    });

    it('do not keep a fullscreen game from filling the screen', async function () {
      const game = await plain('width="300" height="500"');
      await press(game, 'Mute');
      try {
        await game.requestFullscreen();
      } catch {
        // A browser that is being driven may refuse.
        this.skip();
      }
      await clock.realFrame();
      const [size, screen] = [sizeOf(game), [innerWidth, innerHeight]];
      await document.exitFullscreen();
      expect(size).to.eql(screen);
    });
  });

  describe('rule settings', () => {
    it('let the player pick the difficulty, unless it is set', async () => {
      const game = await plain();
      expect(button(game, 'Medium').getAttribute('aria-pressed')).to.equal('true');
      await press(game, 'Hard');
      const log = logEvents();
      await play(game);
      expect(log.of('game-start')[0].settings.difficulty).to.equal('hard');
      game.reset();
      game.difficulty = 'easy';
      await nextTask();
      expect(button(game, 'Hard')).to.not.exist;
      expect(game.settings.difficulty).to.equal('easy');
    });

    it('are used exactly as set, whatever the difficulty', async () => {
      const [easy, hard] = [await plain('difficulty="easy"'), await plain('difficulty="hard"')];
      const scaled = Object.keys(easy.settings).filter(
        (name) => name !== 'difficulty' && easy.settings[name] !== hard.settings[name],
      );
      expect(scaled).to.not.eql([]);
      for (const name of scaled) hard[name] = easy.settings[name];
      expect(hard.settings).to.eql({ ...easy.settings, difficulty: 'hard' });
    });

    it('are read when a run starts, and kept by it', async () => {
      const log = logEvents();
      const game = await playing('time-limit="2"');
      game.timeLimit = 1;
      expect(game.settings.timeLimit).to.equal(1);
      clock.advance(3, 10);
      await start(game);
      clock.advance(3, 10);
      expect(log.of('game-over').map(({ time, reason }) => `${reason} ${time}`)).to.eql(['time 2', 'time 1']);
    });

    it('give the same run for the same seed, and otherwise a new seed for each run', async () => {
      const log = logEvents();
      const game = await plain(driver.crowded);
      const scene = async (seed) => {
        game.seed = seed;
        await start(game);
        clock.advance(3, 10);
        return game.snapshot();
      };
      expect(await scene('one')).to.eql(await scene('one'));
      expect(await scene('one')).to.not.eql(await scene('two'));
      expect(await scene(null)).to.not.eql(await scene(null));
      const seeds = log.of('game-start').map(({ seed }) => seed);
      expect(seeds.slice(0, 4)).to.eql(['one', 'one', 'one', 'two']);
      expect(await scene(seeds[4])).to.eql(await scene(seeds[4]));
    });
  });

  describe('a bad value', () => {
    const CASES = [
      [rule.attribute, 'fast', ruleTexts.kind],
      [rule.attribute, ruleTexts.ambiguous, /thousands/],
      ['time-limit', '2h', /3600/],
      ['difficulty', 'nightmare', /easy, medium, hard/],
      ['volume', '130%', /100%/],
      ['width', 'wide', /CSS length/],
      ['height', '-5', /CSS length/],
      ['messages', '{play: Go}', /JSON/],
      ['seed', 'x'.repeat(257), /256/],
    ];

    for (const [attribute, value, accepted] of CASES) {
      it(`${attribute}="${value.slice(0, 12)}" gives one error, one warning and the default`, async () => {
        const log = logEvents();
        const game = await plain(`${attribute}="${value}"`);
        await start(game);
        game.muted = true;
        game.parentNode.append(game);
        await nextTask();
        expect(game.phase).to.equal('playing');
        expect(log.of('game-error')).to.have.length(1);
        const [error] = log.of('game-error');
        expect(error).to.include({ game: tag, kind: 'attribute', attribute, value });
        expect(error.message).to.include(attribute).and.include(value.slice(0, 40)).and.match(accepted);
        expect(warnings).to.eql([`<${tag}>: ${error.message}`]);
        const property = attribute.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
        expect(game[property]).to.eql(document.createElement(tag)[property]);
      });
    }

    it('is reported for a property of any type, and again when it comes back', async () => {
      const log = logEvents();
      const game = await plain();
      const circular = {};
      circular.self = circular;
      const values = [NaN, true, circular, [1, 2], Symbol('two'), 2, Symbol('two')];
      for (const value of values) {
        game[rule.property] = value;
        await nextTask();
      }
      expect(log.of('game-error')).to.have.length(values.length - 1);
    });

    it('reaches a listener that is added in the task that wrote it', async () => {
      const game = render(markup('volume="loud"')).firstChild;
      await game.updateComplete;
      const log = logEvents(game);
      await nextTask();
      expect(log.types).to.eql(['game-error']);
    });

    itIf(group)('in a group is judged after the task', async () => {
      const log = logEvents();
      const game = await plain(`${group[0]}="20%" ${group[1]}="80%"`);
      game.setAttribute(group[0], '90%');
      await game.updateComplete;
      game.setAttribute(group[1], '10%');
      await nextTask();
      expect(log.types).to.eql([]);
      game.setAttribute(group[1], '70%');
      await nextTask();
      expect(log.of('game-error')).to.have.length(1);
      expect(log.of('game-error')[0].message).to.include('160%');
      expect(warnings).to.have.length(1);
    });
  });

  describe('an unknown attribute', () => {
    it('gets one warning with the right name, if it is a near miss', async () => {
      const log = logEvents();
      const game = await ready(`${rule.property}="2" time-limmit="2" mute`);
      await start(game);
      await nextTask();
      const meant = warnings.map((warning) => /Did you mean "(.*)"/.exec(warning)[1]);
      expect(meant).to.eql([rule.attribute, 'time-limit', 'muted']);
      expect(log.types).to.eql(['game-start']);
    });

    it('is otherwise left alone', async () => {
      const usual = 'id="a" class="a" style="" lang="en" dir="ltr" title="a" role="group" slot="a" part="a"';
      const game = await ready(`${usual} is="a" name="a" tabindex="-1" data-seed="a" data-v-1a2b ref="a"`);
      await start(game);
      await nextTask();
      expect(warnings).to.eql([]);
    });
  });
}
