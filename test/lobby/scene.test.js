import { expect } from '@open-wc/testing';
import '/dist/arcade-lobby.js';
import { axeViolations } from '../support/axe.js';
import { sendKeys } from '../support/commands.js';
import {
  button,
  centreOf,
  descendants,
  focused,
  hold,
  isShown,
  logEvents,
  nameOf,
  nextTask,
  part,
  parts,
  press,
  release,
  render,
  textOf,
  until,
} from '../support/game.js';
import {
  arrive,
  card,
  choose,
  columns,
  enter,
  inCentre,
  isOn,
  mountLobby,
  push,
  settle,
  stored,
  tap,
  untilAnswered,
  useLobbies,
} from './support/lobby.js';
import { service } from './support/weather.js';

const ALL = [
  ['London', 'Cairo', 'Reykjavík'],
  ['New York', 'São Paulo', 'Nairobi'],
  ['Tokyo', 'Mumbai', 'Sydney'],
];

async function key(lobby, name) {
  await sendKeys({ press: name });
  await settle(lobby);
}

const boxOf = (element) => element.getBoundingClientRect();

describe("the lobby's scenes", () => {
  useLobbies();

  describe('opening', () => {
    it("takes the host's logo and button text", async () => {
      const lobby = await mountLobby(`messages='{"lobby.enter": "<b>Go</b>"}'`, '<p slot="logo">Ours</p>');
      expect([isShown(lobby.firstChild), !!part(lobby, 'logo')]).to.eql([true, false]);
      await enter(lobby, '<b>Go</b>');
    });
  });

  describe('introduction', () => {
    it('opens on first entering only, with the title, the author and a link', async () => {
      const lobby = await mountLobby(
        'heading="<i>Fun</i>" author="<b>Us</b>" author-url="https://example.com/us"',
      );
      await enter(lobby);
      const panel = part(lobby, 'introduction-panel');
      expect(textOf(part(panel, 'heading'))).to.equal('<i>Fun</i>');
      expect(textOf(panel)).to.contain('<b>Us</b>');
      expect(panel.querySelector('a')).to.include({ href: 'https://example.com/us', rel: 'noopener' });
      const [cross, box] = [boxOf(button(lobby, 'Close')), boxOf(panel)];
      expect(Math.max(cross.top - box.top, box.right - cross.right)).to.be.below(20);
      await push(lobby, 'Close');
      await push(lobby, 'Exit');
      await enter(lobby);
      expect(part(lobby, 'panel')).to.be.undefined;
    });

    it('names the package and its authors by default, with no link', async () => {
      const lobby = await mountLobby();
      await enter(lobby);
      const panel = part(lobby, 'introduction-panel');
      expect(textOf(panel)).to.match(/^sling-shooter ?The sling-shooter authors/);
      expect(panel.querySelectorAll('a')).to.have.length(0);
    });

    it('lets nothing behind it respond, over a half-transparent backdrop, and leaves the page alone', async () => {
      const lobby = await mountLobby();
      const field = render('<input aria-label="Search">').firstChild;
      await enter(lobby);
      expect(getComputedStyle(part(lobby, 'veil')).backgroundColor).to.match(/, 0\.5\d*\)$/);
      await tap(lobby, part(lobby, 'heading'));
      button(lobby, 'Exit').focus();
      expect([columns(lobby), focused().localName]).to.eql([ALL, 'dialog']);
      await tap(lobby, field);
      await sendKeys({ type: 'hi' });
      await key(lobby, 'Escape');
      expect([field.value, !!part(lobby, 'panel')]).to.eql(['hi', true]);
    });

    it('closes on a click outside, which does not reach what lies behind', async () => {
      const lobby = await mountLobby();
      await enter(lobby);
      await tap(lobby, button(lobby, 'Exit'));
      expect([!!part(lobby, 'panel'), !!part(lobby, 'main')]).to.eql([false, true]);
      await push(lobby, 'Settings');
      await tap(lobby, card(lobby, 'Sydney'));
      expect([!!part(lobby, 'panel'), columns(lobby)]).to.eql([false, ALL]);
    });

    it('stays open after a drag that starts inside it and ends outside', async () => {
      const lobby = await mountLobby();
      await enter(lobby);
      await hold(centreOf(part(lobby, 'heading')), centreOf(button(lobby, 'Exit')));
      await release();
      await settle(lobby);
      expect(part(lobby, 'panel')).to.exist;
    });

    it('fades in, and fades out on Escape', async () => {
      const lobby = await arrive();
      const fades = [];
      lobby.shadowRoot.addEventListener('animationstart', ({ animationName }) => fades.push(animationName));
      await press(lobby, 'Settings');
      await until(() => fades.length);
      await sendKeys({ press: 'Escape' });
      await until(() => !part(lobby, 'panel'));
      expect(fades).to.eql(['fade-in', 'fade-out']);
    });

    it('keeps Tab inside, both ways, so that Escape still closes it', async () => {
      render('<input aria-label="Before">');
      const lobby = await mountLobby('author-url="mailto:us@example.com"');
      render('<input aria-label="After">');
      await enter(lobby);
      const stops = [];
      const tab = () => key(lobby, 'Tab').then(() => stops.push(nameOf(focused())));
      await tab().then(tab);
      await sendKeys({ down: 'Shift' });
      await tab().then(tab);
      await sendKeys({ up: 'Shift' });
      expect(stops).to.eql(['Author’s profile', 'Close', 'Author’s profile', 'Close']);
      await key(lobby, 'Escape');
      expect(part(lobby, 'panel')).to.be.undefined;
    });

    it("does not let its Escape close the page's dialog too", async () => {
      const lobby = await arrive();
      const dialog = render('<dialog></dialog>').firstChild;
      dialog.append(lobby);
      dialog.showModal();
      await push(lobby, 'Settings');
      await key(lobby, 'Escape');
      expect([dialog.open, !!part(lobby, 'panel')]).to.eql([true, false]);
    });
  });

  describe('header', () => {
    it('has Exit at the left, which returns to the opening and fires lobby-exit', async () => {
      const lobby = await arrive();
      const log = logEvents(document, ['lobby-exit']);
      expect(boxOf(button(lobby, 'Exit')).left - boxOf(lobby).left).to.be.below(20);
      expect(boxOf(lobby).right - boxOf(button(lobby, 'Settings')).right).to.be.below(20);
      await push(lobby, 'Exit');
      expect(log.of('lobby-exit')).to.eql([{ game: 'arcade-lobby', time: 0 }]);
      expect(nameOf(focused())).to.equal('Load Second Scene');
    });

    it('stays put while a short lobby scrolls', async () => {
      const lobby = await arrive('width="600" height="300"');
      const { top } = boxOf(part(lobby, 'header'));
      await push(lobby, 'Reset window');
      expect(boxOf(part(lobby, 'header')).top).to.equal(top);
      expect(boxOf(button(lobby, 'Reset window')).bottom).to.be.at.most(boxOf(lobby).bottom + 1);
    });
  });

  describe('cards', () => {
    it('slide up within their own column', async () => {
      const lobby = await arrive();
      const places = () =>
        Object.fromEntries(
          ALL.flat().map((name) => [
            name,
            card(lobby, name) && [card(lobby, name).offsetLeft, card(lobby, name).offsetTop],
          ]),
        );
      const before = places();
      const slid = [];
      for (const name of ALL.flat()) card(lobby, name).animate = () => slid.push(name);
      await tap(lobby, card(lobby, 'New York'));
      expect(places()).to.eql({
        ...before,
        'New York': undefined,
        'São Paulo': before['New York'],
        Nairobi: before['São Paulo'],
      });
      expect(slid).to.eql(['São Paulo', 'Nairobi']);
    });

    for (const size of ['width="280" height="500"', '']) {
      it(`show the whole of a long name, and keep their size when it goes ${size}`, async () => {
        const names = [
          'Santiago de Compostela',
          'Johannesburg',
          'Llanfairpwllgwyngyllgogerychwyrndrobwll',
          'Oslo',
        ];
        const lobby = await arrive(
          `${size} places="${names.map((name, index) => `${name}: ${index}, 0`).join(';')}"`,
        );
        await untilAnswered(lobby);
        for (const name of names) {
          const [outer, text, icon] = [card(lobby, name), ...card(lobby, name).children];
          expect(text.scrollWidth, name).to.be.at.most(text.clientWidth);
          expect(boxOf(text).top, name).to.be.above(boxOf(outer).top);
          expect(boxOf(icon).bottom, name).to.be.below(boxOf(outer).bottom);
        }
        const layout = () => [part(lobby, 'carousel').offsetHeight, card(lobby, 'Oslo').offsetHeight];
        const before = layout();
        await tap(lobby, card(lobby, names[2]));
        expect(layout()).to.eql(before);
      });
    }

    it('can all be removed by keyboard, with focus never lost', async () => {
      const lobby = await arrive();
      card(lobby, 'Cairo').focus();
      await key(lobby, 'Enter');
      expect(textOf(lobby.shadowRoot.querySelector('[role=status]'))).to.equal('Cairo removed.');
      for (let left = 8; left; left--) await key(lobby, 'Space');
      expect([columns(lobby), nameOf(focused())]).to.eql([[[], [], []], 'Reset window']);
    });

    it('come back with everything else on Reset window', async () => {
      const lobby = await arrive();
      await tap(lobby, card(lobby, 'Tokyo'));
      for (const name of [
        'Next game',
        'Stop scrolling',
        'Settings',
        'Music',
        'Sound effects',
        'Close',
        'Reset window',
      ])
        await push(lobby, name);
      expect([columns(lobby), inCentre(lobby), !!button(lobby, 'Stop scrolling')]).to.eql([
        ALL,
        'Sling Shooter',
        true,
      ]);
      await push(lobby, 'Settings');
      expect([isOn(lobby, 'Music'), isOn(lobby, 'Sound effects')]).to.eql([true, true]);
    });
  });

  describe('Undo', () => {
    const status = (lobby) => textOf(lobby.shadowRoot.querySelector('[role=status]'));

    it('brings removed cards back to their places, the last one first', async () => {
      const lobby = await arrive();
      expect(button(lobby, 'Undo')).to.be.undefined;
      for (const name of ['London', 'Cairo']) await tap(lobby, card(lobby, name));
      await push(lobby, 'Undo');
      expect([columns(lobby)[0], status(lobby)]).to.eql([['Cairo', 'Reykjavík'], 'Cairo is back.']);
      button(lobby, 'Undo').focus();
      await key(lobby, 'Enter');
      expect([columns(lobby), stored().removed, !!button(lobby, 'Undo')]).to.eql([ALL, [], false]);
      expect(nameOf(focused())).to.equal('Sling Shooter Best 0');
    });

    it('takes back all that Reset window did, however often that was pressed', async () => {
      const lobby = await arrive();
      await tap(lobby, card(lobby, 'Tokyo'));
      for (const name of ['Next game', 'Stop scrolling', 'Settings', 'Music', 'Close'])
        await push(lobby, name);
      const scene = () => [stored(), columns(lobby), inCentre(lobby)];
      const before = scene();
      for (const name of ['Reset window', 'Reset window', 'Undo']) await push(lobby, name);
      expect([scene(), status(lobby)]).to.eql([before, 'The reset was undone.']);
    });

    it('leaves a switch that was turned off after the reset', async () => {
      const lobby = await arrive();
      await tap(lobby, card(lobby, 'Tokyo'));
      for (const name of ['Reset window', 'Settings', 'Music', 'Close', 'Undo']) await push(lobby, name);
      expect([stored().music, stored().removed.length]).to.eql([false, 1]);
    });

    it('is not offered to the next visitor, or under another storage key', async () => {
      const lobby = await arrive();
      await tap(lobby, card(lobby, 'Tokyo'));
      await push(lobby, 'Exit');
      await enter(lobby);
      expect(button(lobby, 'Undo')).to.be.undefined;
      await tap(lobby, card(lobby, 'Cairo'));
      lobby.storageKey = 'other';
      await settle(lobby);
      expect(button(lobby, 'Undo')).to.be.undefined;
    });

    it('fits beside Reset window in the narrowest lobby', async () => {
      const lobby = await arrive('width="280" height="500"');
      await tap(lobby, card(lobby, 'Tokyo'));
      const [reset, undo] = [boxOf(button(lobby, 'Reset window')), boxOf(button(lobby, 'Undo'))];
      expect(undo.left).to.be.within(reset.right, boxOf(lobby).right - undo.width);
      expect(undo.height).to.be.within(43.5, 50);
    });
  });

  describe('access', () => {
    it('takes a keyboard to every screen and back, with focus landing sensibly', async () => {
      const lobby = await mountLobby();
      const stops = [];
      lobby.focus();
      await sendKeys({ press: 'Enter' });
      await until(() => part(lobby, 'main'));
      stops.push(nameOf(focused()));
      for (const name of ['Enter', 'ArrowRight', 'Enter']) await key(lobby, name);
      await until(() => nameOf(focused()) === 'Play');
      button(lobby, 'Exit').focus();
      for (const name of ['Tab', 'Tab', 'Enter', 'Tab', 'Space', 'Tab', 'Tab', 'Enter', 'Escape']) {
        await key(lobby, name);
        stops.push(nameOf(focused()));
      }
      expect(stops).to.eql([
        'Close',
        'Games',
        'Settings',
        'Close',
        'Music',
        'Music',
        'Sound effects',
        'Introduction',
        'Close',
        'Play',
      ]);
      button(lobby, 'Games').focus();
      await key(lobby, 'Enter');
      expect(nameOf(focused())).to.equal('Whack-a-Mole Best 0');
    });

    for (const [width, height] of [
      [280, 500],
      [1080, 1920],
      [1200, 600],
    ]) {
      it(`is clean under axe, with large targets that all fit, on every screen at ${width} by ${height}`, async () => {
        await service.reply({ readings: [null] });
        const lobby = await mountLobby(
          `width="${width}" height="${height}" author-url="mailto:us@example.com"`,
        );
        async function check() {
          await nextTask();
          expect(await axeViolations(lobby)).to.eql([]);
          const outer = boxOf(lobby);
          const misfits = descendants(lobby).filter((element) => {
            if (element.localName !== 'button' || !isShown(element)) return false;
            const { left, right, top, bottom } = boxOf(element);
            const isInside =
              left >= outer.left && right <= outer.right && top >= outer.top && bottom <= outer.bottom;
            return !isInside || Math.min(element.offsetWidth, element.offsetHeight) < 44;
          });
          expect(misfits.map(nameOf)).to.eql([]);
        }
        await check();
        await enter(lobby);
        await untilAnswered(lobby);
        await check();
        for (const name of ['Close', 'Settings', 'Close']) await push(lobby, name).then(check);
        const [column, outer] = [boxOf(part(lobby, 'header')), boxOf(lobby)];
        expect(column.width).to.be.below(height);
        expect(column.left - outer.left).to.be.closeTo(outer.right - column.right, 1);
        expect(
          parts(lobby, 'weather-card').filter((one) => one.scrollWidth > one.clientWidth),
        ).to.have.length(0);
        await choose(lobby, 'Sling Shooter');
        await check();
      }).timeout(60_000);
    }
  });
});
