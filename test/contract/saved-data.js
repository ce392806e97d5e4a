import { expect } from '@open-wc/testing';
import { sendMouse } from '../support/commands.js';
import { itIf } from '../support/driver.js';
import {
  afterTest,
  button,
  clock,
  logEvents,
  nextTask,
  part,
  parts,
  play,
  press,
  render,
  textOf,
  until,
  warnings,
} from '../support/game.js';
import { fixtures, playOut, start } from './fixtures.js';

/** Replaces a method of every storage until the test ends. */
function patchStorage(method, replacement) {
  const original = Storage.prototype[method];
  const restore = () => (Storage.prototype[method] = original);
  Storage.prototype[method] = replacement;
  afterTest(restore);
  return restore;
}

/** A frame's writes reach this window as those of another tab do. */
const otherTab = () => render('<iframe hidden></iframe>').firstChild.contentWindow.localStorage;

function fillStorage() {
  for (let size = 2 ** 22, index = 0; size >= 1; index++) {
    try {
      localStorage.setItem(`filler ${index}`, 'x'.repeat(size));
    } catch {
      size /= 2;
    }
  }
}

export function savedData(driver) {
  const { tag, rule } = driver;
  const { markup, plain, ready, playing } = fixtures(driver);
  const KEY = `sling-shooter:${tag}:default`;
  const stored = () => JSON.parse(localStorage.getItem(KEY));
  const shownBest = (game) => Number(/\d+/.exec(part(game, 'title-best')?.textContent) ?? 0);

  /** Plays a run to its end with that many scores, and returns its `game-over` detail. */
  async function finish(game, scores = 1) {
    const log = logEvents(game);
    game.reset();
    await play(game);
    for (let left = scores; left > 0; left--) await driver.score(game);
    if (scores) await driver.keepScore?.(game);
    await playOut(game);
    return log.of('game-over')[0];
  }

  /** What a later visit sees. */
  async function revisit(attributes) {
    document.querySelector(tag).remove();
    return ready(attributes);
  }

  async function expectRecordsInMemory(game, errors) {
    const log = logEvents(game);
    const { score } = await finish(game);
    expect(await finish(game, 0)).to.include({ score: driver.idleScore, best: score });
    expect(log.of('game-error').map(({ kind }) => kind)).to.eql(errors);
    expect(warnings).to.have.length(errors.length);
    return score;
  }

  describe('saved data', () => {
    it('is versioned JSON under the package’s prefix, and a later visit has the best score', async () => {
      const { score } = await finish(await ready());
      expect(Object.keys(localStorage)).to.eql([KEY]);
      expect(stored().version).to.equal(1);
      const game = await revisit();
      expect(shownBest(game)).to.equal(score);
      expect(await finish(game, 0)).to.include({ score: driver.idleScore, best: score });
      expect(textOf(part(game, 'final-best'))).to.equal(`Best ${score}`);
      const better = await finish(game, 3);
      expect(better.best).to.equal(better.score);
      expect(textOf(part(game, 'final-best'))).to.equal('New best!');
    });

    for (const way of ['Menu', 'Restart']) {
      it(`counts a record that is left by ${way}, with no game-over`, async () => {
        const log = logEvents();
        const game = await playing();
        await driver.score(game);
        const { score } = game;
        await press(game, 'Pause');
        await press(game, way);
        expect([shownBest(await revisit()), log.of('game-over')]).to.eql([score, []]);
      });
    }

    it('counts a record when the host resets its run', async () => {
      const game = await playing();
      await driver.score(game);
      const { score } = game;
      game.reset();
      expect(shownBest(game)).to.equal(score);
    });

    it('saves a record when its page is left, and still calls it new if the run ends after all', async () => {
      const game = await playing();
      await driver.score(game);
      dispatchEvent(new PageTransitionEvent('pagehide'));
      expect(Object.values(stored().best)).to.eql([game.score]);
      await press(game, 'Resume');
      await driver.keepScore?.(game);
      await playOut(game);
      expect(textOf(part(game, 'final-best'))).to.equal('New best!');
    });

    it('keeps the 300 latest best scores under changed rules, and every other', async () => {
      await finish(await ready());
      const [usual] = Object.keys(stored().best).map((key) =>
        key.replace(/(^|&)(?!difficulty|mode|city)[^&]*/g, ''),
      );
      const changed = Array.from({ length: 500 }, (_, index) => `${usual}&varied=${index}`);
      const best = Object.fromEntries([usual, ...changed].map((key) => [key, 1]));
      localStorage.setItem(KEY, JSON.stringify({ ...stored(), best }));
      await press(await revisit(), 'Mute');
      expect(Object.keys(stored().best)).to.eql([usual, ...changed.slice(200)]);
    });

    it('keeps a best score for each difficulty, set of changed rules and storage-key', async () => {
      const game = await ready();
      const { score } = await finish(game);
      game.reset();
      const bestWith = async (property, value) => {
        game[property] = value;
        await nextTask();
        const best = shownBest(game);
        game[property] = null;
        return best;
      };
      expect(await bestWith('difficulty', 'hard')).to.equal(0);
      expect(await bestWith(rule.property, rule.fallback + 1)).to.equal(0);
      expect(await bestWith('storageKey', 'other')).to.equal(0);
      expect(await bestWith(rule.property, rule.fallback)).to.equal(score);
      expect(await bestWith('difficulty', 'medium')).to.equal(score);
      expect(await bestWith('width', 500)).to.equal(score);
    });

    it('remembers the player’s choices, below the host’s attributes', async () => {
      const game = await ready();
      await press(game, 'Hard');
      await press(game, 'Mute');
      await until(() => stored()?.choices.muted);
      const later = await revisit();
      expect(button(later, 'Hard').ariaPressed).to.equal('true');
      expect(later.muted).to.equal(true);
      expect(await revisit('difficulty="easy" muted="false"')).to.include({
        difficulty: 'easy',
        muted: false,
      });
      expect(await revisit('storage-key="other"')).to.include({ difficulty: 'medium', muted: false });
    });

    itIf(driver.achievement)(
      'knows an achievement’s first time, and it is reported once in each run that earns it',
      async () => {
        const { id, attributes, earn } = driver.achievement;
        const log = logEvents();
        const game = await playing(`${attributes} messages='{"achievement.${id}": "Phew"}'`);
        await earn(game);
        await earn(game);
        await playOut(game);
        expect(parts(game, 'achievement').map(textOf)).to.include('Phew');
        const later = await revisit(attributes);
        await play(later);
        await earn(later);
        const earned = log.of('achievement').filter((detail) => detail.id === id);
        expect(earned.map(({ first }) => first)).to.eql([true, false]);
        expect(earned[0]).to.have.keys('game', 'time', 'id', 'name', 'first').and.include({ name: 'Phew' });
      },
    );

    it('is not written before the player acts', async () => {
      localStorage.setItem(KEY, 'unreadable');
      const game = await ready('autostart');
      await until(() => game.phase === 'playing');
      await playOut(game);
      expect({ ...localStorage }).to.eql({ [KEY]: 'unreadable' });
    });

    it('is neither read nor written with no-storage', async () => {
      const uses = [];
      for (const method of ['getItem', 'setItem', 'removeItem'])
        patchStorage(method, () => uses.push(method));
      const game = await ready('no-storage');
      await press(game, 'Mute');
      await expectRecordsInMemory(game, []);
      expect(uses).to.eql([]);
    });

    it('stays in memory when storage is blocked', async () => {
      for (const method of ['getItem', 'setItem']) {
        patchStorage(method, () => {
          throw new DOMException('Blocked', 'SecurityError');
        });
      }
      await expectRecordsInMemory(await ready(), ['storage']);
    });

    it('stays in memory when storage is full, and is stored once there is room', async () => {
      fillStorage();
      const game = await ready();
      const score = await expectRecordsInMemory(game, ['storage']);
      localStorage.clear();
      await finish(game, 0);
      expect(shownBest(await revisit())).to.equal(score);
    });

    for (const text of [
      '{"version":1,"be',
      'null',
      '{"version":1,"best":{"a":"9"},"achievements":[],"choices":{}}',
    ]) {
      it(`is set aside when unreadable: ${text}`, async () => {
        localStorage.setItem(KEY, text);
        const score = await expectRecordsInMemory(await ready(), ['storage']);
        const backups = Object.keys(localStorage).filter((key) => key !== KEY);
        expect(backups.map((key) => localStorage[key])).to.eql([text]);
        expect(backups[0]).to.match(/^sling-shooter:/);
        expect(shownBest(await revisit())).to.equal(score);
      });
    }

    it('never loses one backup to another, or the original when there is no room for one', async () => {
      const game = await playing();
      for (const text of ['first', 'second']) {
        localStorage.setItem(KEY, text);
        await press(game, 'Mute');
      }
      localStorage.setItem(KEY, 'third'.repeat(99));
      fillStorage();
      await press(game, 'Mute');
      expect(Object.values(localStorage).filter((text) => text[0] !== 'x')).to.have.members([
        'first',
        'second',
        'third'.repeat(99),
      ]);
    });

    it('ignores stored choices that make no sense', async () => {
      const choices = { difficulty: 'nightmare', muted: 'maybe', timeLimit: 1 };
      localStorage.setItem(KEY, JSON.stringify({ version: 1, best: {}, achievements: [], choices }));
      const game = await plain();
      await play(game);
      expect(game).to.include({ difficulty: 'medium', muted: false, timeLimit: driver.timeLimit });
      expect(warnings).to.eql([]);
    });

    it('from a newer version is left alone', async () => {
      const newer = '{"version":2,"scores":[]}';
      localStorage.setItem(KEY, newer);
      await expectRecordsInMemory(await ready(), ['storage']);
      expect({ ...localStorage }).to.eql({ [KEY]: newer });
    });

    it('shows another tab’s higher record, and never lowers it', async () => {
      const game = await ready();
      await finish(game);
      game.reset();
      const [rules] = Object.keys(stored().best);
      const theirs = { best: { [rules]: 900, other: 5 }, achievements: ['theirs'] };
      otherTab().setItem(KEY, JSON.stringify({ ...stored(), ...theirs }));
      await until(() => shownBest(game) === 900);
      expect((await finish(game)).best).to.equal(900);
      expect(stored().best).to.eql(theirs.best);
      expect(stored().achievements).to.include('theirs');
    });

    it('puts back a record that another tab wrote over, and keeps that tab’s choice', async () => {
      const game = await ready();
      await press(game, 'Medium');
      await finish(game);
      const { best } = stored();
      const theirs = { version: 1, best: { other: 5 }, achievements: [], choices: { difficulty: 'hard' } };
      otherTab().setItem(KEY, JSON.stringify(theirs));
      await until(() => stored().best.other && Object.keys(stored().best).length > 1);
      expect(stored()).to.deep.include({ best: { ...best, other: 5 }, choices: theirs.choices });
    });

    it('is merged between two games on a page', async () => {
      const [one, two] = [await ready('height="400"'), await ready('height="400"')];
      await start(two);
      two.pause();
      const { score } = await finish(one);
      await press(two, 'Resume');
      const log = logEvents(two);
      await playOut(two);
      expect(log.of('game-over')[0].best).to.equal(score);
      expect(Object.values(stored().best)).to.eql([score]);
    });

    it('stays in memory in a sandboxed frame, where naming localStorage throws', async () => {
      const reports = [];
      const onMessage = ({ data }) => reports.push(data);
      addEventListener('message', onMessage);
      afterTest(() => removeEventListener('message', onMessage));
      const query = new URLSearchParams({
        entry: driver.standalone,
        markup: markup('time-limit="1"'),
      });
      render(
        `<iframe sandbox="allow-scripts" src="/test/contract/sandboxed.html?${query}" style="position: fixed; inset: 0; width: 700px; height: 700px; border: 0"></iframe>`,
      );
      const next = (type) => until(() => reports.find((report) => report.type === type));
      const { throws, buttons } = await next('ready');
      expect(throws).to.equal(true);
      // A frame in another process takes no input until it has been drawn.
      await until(async () => {
        await sendMouse({ type: 'click', position: buttons.Hard });
        await clock.realFrame();
        return reports.some(({ type }) => type === 'config-request');
      });
      await sendMouse({ type: 'click', position: buttons.Play });
      expect((await next('game-over')).detail.replay.settings.difficulty).to.equal('hard');
      await next('game-error');
      const errors = reports.filter(({ type }) => type.endsWith('error'));
      expect(errors.map(({ detail }) => detail.kind)).to.eql(['storage']);
    });
  });
}
