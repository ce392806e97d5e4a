// The lobby as a guest on someone else's page. Its pointer, key, storage and access rows are in the files beside this.
import { expect } from '@open-wc/testing';
import '/dist/arcade-lobby.js';
import { openPage } from '../host-page/support/frames.js';
import { collect, setHidden, watchAudio, watchTimers } from '../host-page/support/spies.js';
import { collectGarbage, countListeners, itInChromium } from '../support/commands.js';
import {
  clock,
  descendants,
  isShown,
  logEvents,
  nextTask,
  part,
  play,
  press,
  render,
  until,
  warnings,
} from '../support/game.js';
import {
  arrive,
  card,
  choose,
  columns,
  drifts,
  enter,
  inCentre,
  markup,
  mountLobby,
  push,
  settle,
  tap,
  untilAnswered,
  useLobbies,
} from './support/lobby.js';
import { service } from './support/weather.js';

const BUILDS = { entry: '/dist/arcade-lobby.js', standalone: '/dist/standalone/arcade-lobby.js' };
const STRICT = "default-src 'self'; require-trusted-types-for 'script'";

const sizeOf = (element) => [element.offsetWidth, element.offsetHeight];

/** Goes through every screen in another window, with no markup, which Trusted Types would refuse. */
async function tour(view, tag = 'arcade-lobby') {
  const lobby = Object.assign(view.document.createElement(tag), {
    height: 660,
    weatherEndpoint: service.url,
  });
  view.document.body.append(lobby);
  await enter(lobby);
  await untilAnswered(lobby);
  for (const name of ['Close', 'Settings', 'Close', 'Next game']) await push(lobby, name);
  await tap(lobby, card(lobby, 'London'));
  const game = await choose(lobby, 'Whack-a-Mole');
  await press(game, 'Play');
  await until(() => game.phase === 'playing');
  await push(lobby, 'Exit');
  await push(lobby, 'Leave');
  expect([...view.host.problems]).to.eql([]);
  lobby.remove();
}

describe('<arcade-lobby> on a host page', () => {
  useLobbies();

  describe('Idle', () => {
    it('has no frame, timer, animation or audio context in the opening scene', async () => {
      const [timers, contexts] = [watchTimers(), watchAudio()];
      const lobby = await mountLobby();
      const animations = descendants(lobby).flatMap((element) => element.getAnimations());
      expect([clock.pending, timers.size, animations.length, contexts.length]).to.eql([0, 0, 0, 0]);
    });

    const ABSENCES = {
      'off screen': [(lobby) => (lobby.style.marginTop = '5000px'), (lobby) => (lobby.style.marginTop = '')],
      'in a hidden tab': [() => setHidden(true), () => setHidden(false)],
      'under display: none': [(lobby) => (lobby.hidden = true), (lobby) => (lobby.hidden = false)],
      'once removed': [(lobby) => lobby.remove(), (lobby) => render('').append(lobby)],
    };
    for (const [where, [leave, comeBack]] of Object.entries(ABSENCES)) {
      it(`stops everything ${where}, and goes on afterwards`, async () => {
        const [timers, contexts] = [watchTimers(), watchAudio()];
        const lobby = await arrive();
        await untilAnswered(lobby);
        leave(lobby);
        await until(() => contexts.every(({ released }) => released) && !drifts(lobby).length);
        expect([clock.pending, timers.size, contexts.length > 0]).to.eql([0, 0, true]);
        comeBack(lobby);
        await until(() => drifts(lobby).length && !contexts.at(-1).released);
      });
    }
  });

  describe('Size', () => {
    it('is 390 by 720, keeps that shape with one length, shrinks, and lets the page win', async () => {
      const lobby = await mountLobby();
      const sizes = [sizeOf(lobby)];
      for (const change of [
        () => (lobby.width = 780),
        () => (lobby.parentNode.style.width = '195px'),
        () => (lobby.style.cssText = 'width: 150px; height: 90px'),
      ]) {
        change();
        sizes.push(sizeOf(lobby));
      }
      expect(sizes).to.eql([
        [390, 720],
        [780, 1440],
        [195, 360],
        [150, 90],
      ]);
    });

    it('starts in a closed <details>, and goes down to no size, without an error', async () => {
      const errors = collect('error');
      const details = render(`<details>${markup()}</details>`).firstChild;
      const lobby = details.firstChild;
      await clock.realFrame();
      details.open = true;
      await enter(lobby);
      lobby.style.cssText = 'width: 0; height: 0';
      await clock.realFrame();
      lobby.style.cssText = '';
      await push(lobby, 'Close');
      expect([sizeOf(lobby), inCentre(lobby), errors]).to.eql([[390, 720], 'Sling Shooter', []]);
    });
  });

  describe('Life', () => {
    it('is added, removed and added in one task with nothing doubled', async () => {
      const log = logEvents();
      const box = render(markup('units="kelvin"'));
      box.append(box.removeChild(box.firstChild));
      await enter(box.firstChild);
      await untilAnswered(box.firstChild);
      expect([log.types, service.fetched.length]).to.eql([['game-error'], 1]);
    });

    it('is moved into a shadow root in mid-run, and the run goes on', async () => {
      const lobby = await arrive();
      const game = await choose(lobby, 'Whack-a-Mole');
      await play(game);
      render('').attachShadow({ mode: 'open' }).append(lobby);
      await clock.realFrame();
      expect([game.phase, clock.pending]).to.eql(['playing', 1]);
    });

    it('lets a lobby-exit listener remove it', async () => {
      const errors = collect('error');
      const lobby = await arrive();
      lobby.addEventListener('lobby-exit', () => lobby.remove());
      await push(lobby, 'Exit');
      expect([lobby.isConnected, errors]).to.eql([false, []]);
    });

    it('is independent of another on the page', async () => {
      const [one, other] = render(`<div style="display: flex">${markup()}${markup('storage-key="b"')}</div>`)
        .firstChild.children;
      for (const lobby of [one, other])
        await enter(lobby)
          .then(() => push(lobby, 'Close'))
          .then(() => push(lobby, 'Stop scrolling'));
      await tap(one, card(one, 'London'));
      await push(one, 'Next game');
      expect([one, other].map((lobby) => [columns(lobby).flat().length, inCentre(lobby)])).to.eql([
        [8, 'Whack-a-Mole'],
        [9, 'Sling Shooter'],
      ]);
    });

    itInChromium('leaves nothing behind after a hundred mounts', 'garbage collection', async () => {
      const contexts = watchAudio();
      const box = render('');
      const lobbies = [];
      async function mountAndRemove(times) {
        for (let count = 0; count < times; count++) {
          box.innerHTML = markup('no-storage height="200"');
          lobbies.push(new WeakRef(box.firstChild));
          if (count % 10) continue;
          part(box, 'enter-button').click();
          await until(() => part(box, 'main'));
          part(box, 'close-button').click();
          if (count % 20) part(box, 'cabinet').click();
          await clock.realFrame();
        }
        box.innerHTML = '';
        await clock.realFrame();
      }
      await mountAndRemove(11);
      const listeners = await countListeners();
      await mountAndRemove(100);
      await until(() => contexts.every(({ released }) => released));
      contexts.length = 0;
      // The browser lets go in its own time, so a leak shows as a timeout.
      await until(() => collectGarbage().then(() => !lobbies.some((lobby) => lobby.deref())));
      await until(async () => (await countListeners()) <= listeners);
    }).timeout(90_000);
  });

  describe('Page', () => {
    for (const [build, file] of Object.entries(BUILDS)) {
      it(`keeps to a strict policy, and leaves no global or style, from its ${build} file`, async () => {
        const policy = `${STRICT}; connect-src ${new URL(service.url).origin}`;
        const view = await openPage({ policy, scripts: build === 'entry' ? [] : [file, file] });
        const page = view.document;
        const before = page.documentElement.outerHTML;
        if (build === 'entry') await view.host.import(file);
        await tour(view);
        const isLits = (name) => build === 'entry' && /^(lit|reactiveElement)/.test(name);
        const added = Object.getOwnPropertyNames(view).filter(
          (name) => !view.host.globals.includes(name) && !isLits(name),
        );
        expect([added, [...view.host.warnings]]).to.eql([['host'], []]);
        expect([
          page.documentElement.outerHTML,
          page.styleSheets.length,
          page.adoptedStyleSheets.length,
        ]).to.eql([before, 0, 0]);
      });
    }

    it("works beside a game's own standalone file, under the policy name that they share", async () => {
      const policy = `${STRICT}; trusted-types sling-shooter 'allow-duplicates'; connect-src ${new URL(service.url).origin}`;
      await tour(
        await openPage({ policy, scripts: ['/dist/standalone/whack-a-mole.js', BUILDS.standalone] }),
      );
    });

    it('uses spare names where the page has its own lobby and its own game', async () => {
      const view = await openPage();
      for (const tag of ['arcade-lobby', 'whack-a-mole'])
        view.customElements.define(tag, class extends view.HTMLElement {});
      await view.host.import(BUILDS.entry);
      await tour(view, 'sling-shooter-arcade-lobby');
      expect(view.host.warnings).to.have.length(2);
    });

    it('takes properties that were set before the tag was defined', async () => {
      const view = await openPage();
      const lobby = view.document.body.appendChild(view.document.createElement('arcade-lobby'));
      Object.assign(lobby, {
        games: ['jetpack-run'],
        units: 'fahrenheit',
        noStorage: true,
        heading: undefined,
        author: false,
      });
      await view.host.import(BUILDS.entry);
      await nextTask();
      expect([[...lobby.games], lobby.units, lobby.noStorage, lobby.heading, lobby.author]).to.eql([
        ['jetpack-run'],
        'fahrenheit',
        true,
        'sling-shooter',
        'The sling-shooter authors',
      ]);
    });

    it("keeps its layout under the page's resets and type", async () => {
      const lobby = await arrive('style="position: fixed; top: 0; left: 0"');
      await untilAnswered(lobby);
      await push(lobby, 'Stop scrolling');
      await push(lobby, 'Settings');
      const layout = () =>
        descendants(lobby)
          .filter((element) => element.part.length && isShown(element))
          .map((element) => `${element.part} ${element.offsetLeft} ${element.offsetTop} ${sizeOf(element)}`);
      const before = layout();
      render(`<style>* { margin: 0; font: inherit } svg, button, div, p { all: unset; display: block } html { font-size: 1px }
        body { font: italic small-caps 40px/3 serif; letter-spacing: 6px; text-indent: 4em; white-space: pre; --card: 0; --column: 0; --height: 0 }</style>`);
      await settle(lobby);
      expect([layout(), warnings]).to.eql([before, []]);
    });
  });
});
