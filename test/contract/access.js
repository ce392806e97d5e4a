import { expect } from '@open-wc/testing';
import { axeViolations } from '../support/axe.js';
import { emulateMedia, itInChromium, sendKeys } from '../support/commands.js';
import { itIf } from '../support/driver.js';
import {
  advanceUntil,
  afterTest,
  button,
  clock,
  descendants,
  finishAnimations,
  focused,
  isShown,
  mount,
  nameOf,
  nextTask,
  part,
  parts,
  render,
  textOf,
  until,
} from '../support/game.js';
import { canvasesOf, countDifferences, pixelsAround, pixelsOf } from '../support/pixels.js';
import { fixtures, playOut, start } from './fixtures.js';
import { fullParts, tour } from './screens.js';

const MEDIA = 'only its driver can change media features';

const shown = (root, selector) =>
  descendants(root).filter((element) => element.matches(selector) && isShown(element));
const liveRegion = (game) => game.shadowRoot.querySelector('[role=status]');

async function key(name) {
  await sendKeys({ press: name });
  await nextTask();
}

async function tabTo(name) {
  for (let left = 20; nameOf(focused()) !== name; left--) {
    if (!left) throw new Error(`Tab does not reach "${name}".`);
    await key('Tab');
  }
}

async function emulate(media) {
  afterTest(() => emulateMedia());
  await emulateMedia(media);
}

export function access(driver) {
  const { markup, plain, ready, playing } = fixtures(driver);
  const between = async (children) => {
    const game = await mount(`<button>Before</button>${markup('', children)}<button>After</button>`);
    game.previousSibling.focus();
    return game;
  };

  describe('the keyboard', () => {
    it('plays the whole game, with focus landing where it is needed', async () => {
      const game = await between();
      await tabTo('Play');
      await key('Enter');
      await until(() => game.phase === 'playing');
      clock.frame();
      expect(focused().role).to.equal('application');
      await driver.scoreByKeys(game);
      await key('Escape');
      expect(nameOf(focused())).to.equal('Resume');
      await key('Space');
      expect(focused().role).to.equal('application');
      await tabTo('Pause');
      await key('Enter');
      await tabTo('Restart');
      await key('Enter');
      expect(game).to.include({ phase: 'playing', score: 0 });
      await playOut(game);
      expect(nameOf(focused())).to.equal('Play again');
      await key('Enter');
      await playOut(game);
      await tabTo('Menu');
      await key('Enter');
      expect(nameOf(focused())).to.equal('Play');
      await tabTo('Hard');
      await key('Space');
      expect([game.difficulty, nameOf(focused())]).to.eql(['hard', 'Hard']);
    });

    it('reaches every control of every screen, with a visible ring, and leaves again', async () => {
      const game = await between(fullParts(driver));
      await tour(driver, game, async (screen) => {
        if (screen === 'scored' || screen.includes('best')) return;
        const landed = focused();
        const reached = new Set();
        game.previousSibling.focus();
        for (await key('Tab'); focused() !== game.nextSibling; await key('Tab')) {
          expect(reached.has(focused()), `${screen} traps focus`).to.equal(false);
          reached.add(focused());
          const { outlineStyle, outlineWidth } = getComputedStyle(focused());
          expect(outlineStyle !== 'none' && parseFloat(outlineWidth) >= 2, nameOf(focused())).to.equal(true);
        }
        // Touch buttons stand for keys, so the keyboard has no need of them.
        const missed = shown(game, 'button:not([part~=pad-button]), input, select').filter(
          (control) => !reached.has(control),
        );
        expect(missed.map(nameOf), screen).to.eql([]);
        landed.focus();
      });
    });

    it('keeps its place elsewhere on the page when a run pauses or ends', async () => {
      const game = await playing();
      const field = render('<input>').firstChild;
      field.focus();
      await playOut(game);
      expect(focused() === field).to.equal(true);
    });

    it('lands on a button that can be seen, however long the host’s content is', async () => {
      const tall = 'style="height: 900px"';
      const game = await between(
        `<p slot="game-over" ${tall}></p><pause-overlay><p ${tall}></p></pause-overlay>`,
      );
      const expectInView = () => {
        finishAnimations(game);
        const { top, bottom } = focused().getBoundingClientRect();
        const box = game.getBoundingClientRect();
        expect(top >= box.top && bottom <= box.bottom, nameOf(focused())).to.equal(true);
      };
      await tabTo('Play');
      await key('Enter');
      await until(() => game.phase === 'playing');
      await key('Escape');
      expectInView();
      await key('Escape');
      await playOut(game);
      expectInView();
    });
  });

  describe('a screen reader', () => {
    it('hears results from one polite region, and nothing for frames', async () => {
      const game = await ready();
      const region = liveRegion(game);
      expect(textOf(region)).to.equal('');
      await start(game);
      await nextTask();
      expect(textOf(region)).to.equal('Game started.');
      let changes = 0;
      const observer = new MutationObserver(() => changes++);
      observer.observe(region, { subtree: true, childList: true, characterData: true });
      clock.advance(1.1);
      await nextTask();
      expect(changes).to.equal(0);
      await driver.score(game);
      expect(textOf(region)).to.include(`Score ${game.score}.`);
      clock.frame();
      game.pause();
      expect(textOf(region)).to.equal('Paused');
      game.resume();
      expect(textOf(region)).to.equal('');
      await playOut(game);
      const heading = textOf(part(game, 'heading')).replace(/!$/, '');
      expect(textOf(region)).to.include(`${heading}. Score ${game.score}. Best ${game.score}.`);
      expect(liveRegion(game) === region).to.equal(true);
    });

    it('is given nothing that axe objects to, on any screen', async function () {
      this.timeout(60_000);
      const game = await ready('', fullParts(driver));
      await tour(driver, game, async (screen) => expect(await axeViolations(game), screen).to.eql([]));
    });

    it('nor with a HUD and an overlay outside the game, in a dark theme', async () => {
      const game = await mount(
        `${markup('id="g" height="280"')}${fullParts(driver).replace(/<[a-z-]+/g, '$& for="g"')}`,
      );
      game.parentNode.style.cssText = '--game-panel: #20242c; --game-text: #eee; --game-accent: #0a58ca';
      await start(game);
      game.pause();
      finishAnimations(game.parentNode);
      expect(await axeViolations(game.parentNode)).to.eql([]);
    });
  });

  describe('in a 280 px box', () => {
    it("the host's HUD and overlay take their type from the game's size, not the window's", async () => {
      const game = await ready('width="280" height="280"', fullParts(driver));
      await start(game);
      game.pause();
      const sizeIn = ({ shadowRoot }) => getComputedStyle(shadowRoot.querySelector('.root')).fontSize;
      expect([...game.children].map(sizeIn)).to.eql(['14px', '14px']);
    });

    for (const height of [280, 500]) {
      it(`${height} px high, targets are 44 px, text is legible and nothing is cut off`, async () => {
        const game = await ready(`width="280" height="${height}"`, fullParts(driver));
        await tour(driver, game, (screen) => {
          const box = game.getBoundingClientRect();
          const title = part(game, 'title-screen');
          if (title) expect(title.scrollHeight, 'the title screen scrolls').to.be.at.most(height + 1);
          for (const control of shown(game, 'button, input, select')) {
            const name = `${screen}: ${nameOf(control) || control.type}`;
            control.scrollIntoView({ block: 'nearest' });
            const { left, right, top, bottom, width, height } = control.getBoundingClientRect();
            expect(Math.min(width, height), name).to.be.at.least(43.99);
            const inside =
              left >= box.left && right <= box.right && top > box.top - 1 && bottom < box.bottom + 1;
            expect(inside, name).to.equal(true);
            const hit = control.getRootNode().elementFromPoint(left + width / 2, top + height / 2);
            expect(control.contains(hit), `${name} is covered`).to.equal(true);
          }
          for (const element of shown(game, ':not(slot, score-hud, pause-overlay)')) {
            if ([...element.childNodes].some((node) => node instanceof Text && node.data.trim()))
              expect(parseFloat(getComputedStyle(element).fontSize), textOf(element)).to.be.at.least(11);
          }
        });
      });
    }
  });

  describe('colours', () => {
    const names = Object.keys(driver.colors).filter((name) => driver.colors[name]);

    itIf(names.length > 1)('also differ by markings', async () => {
      const grey = names.map((name) => `--game-${name}: grey`).join(';');
      const pictures = [];
      for (const name of names) {
        const game = await plain(`${driver.colors[name]} ${driver.easy} style="${grey}"`);
        await start(game);
        clock.advance(1.5);
        pictures.push(pixelsAround(game, game.snapshot().entities[0], 24));
        game.remove();
      }
      pictures.forEach((picture, index) => {
        const next = pictures[(index + 1) % pictures.length];
        expect(countDifferences(picture, next), names[index]).to.be.above(100);
      });
    });

    itInChromium('that are forced leave text, edges and the chosen option plain to see', MEDIA, async () => {
      await emulate({ forcedColors: true, colorScheme: 'dark' });
      const game = await ready('', fullParts(driver));
      const edge = (element) => getComputedStyle(element).borderTopColor;
      expect(edge(button(game, 'Medium'))).to.not.equal(edge(button(game, 'Hard')));
      await tour(driver, game, (screen) => {
        for (const element of ['title', 'button', 'panel', 'readout', 'hint'].flatMap((name) =>
          parts(game, name),
        )) {
          const { color, backgroundColor, borderTopWidth } = getComputedStyle(element);
          const name = `${screen}: ${element.part}`;
          expect([color, backgroundColor], name).to.eql(['rgb(255, 255, 255)', 'rgb(0, 0, 0)']);
          expect(parseFloat(borderTopWidth), name).to.be.above(0);
        }
        if (screen === 'paused')
          expect(getComputedStyle(part(game, 'veil')).backgroundImage).to.not.equal('none');
      });
    });

    itInChromium('that are forced do not reach the art', MEDIA, async () => {
      const before = canvasesOf(await ready('height="400"')).map((canvas) => pixelsOf(canvas));
      await emulate({ forcedColors: true });
      canvasesOf(await ready('height="400"')).forEach((canvas, index) => {
        expect(countDifferences(before[index], pixelsOf(canvas))).to.equal(0);
      });
    });
  });

  describe('reduced motion', () => {
    /** The properties that are animated as the player is hurt and the game-over screen arrives. */
    async function animated() {
      const game = await ready();
      await start(game);
      const found = [];
      while (game.phase === 'playing') {
        const { health } = game.snapshot();
        advanceUntil(() => game.snapshot().health < health || game.phase === 'over', 120, 6);
        await game.updateComplete;
        const animations = descendants(game).flatMap((element) => element.getAnimations());
        found.push(...animations.flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys)));
      }
      game.remove();
      return found.filter((name) => /translate|scale|rotate|transform|filter/.test(name));
    }

    itInChromium('stops shaking and bouncing', MEDIA, async () => {
      expect(await animated()).to.not.eql([]);
      await emulate({ reducedMotion: true });
      expect(await animated()).to.eql([]);
    });
  });
}
