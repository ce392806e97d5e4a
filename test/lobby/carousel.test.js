import { expect } from '@open-wc/testing';
import '/dist/arcade-lobby.js';
import { collect } from '../host-page/support/spies.js';
import { emulateMedia, itInChromium, sendKeys, sendMouse, sendWheel, touch } from '../support/commands.js';
import {
  afterTest,
  button,
  centreOf,
  clock,
  focused,
  hold,
  nameOf,
  part,
  parts,
  release,
  render,
  until,
} from '../support/game.js';
import {
  arrive,
  cabinet,
  card,
  drift,
  drifts,
  inCentre,
  push,
  settle,
  stored,
  tap,
  useLobbies,
} from './support/lobby.js';

const [SLING, MOLE, BOMBER, JETPACK] = ['Sling Shooter', 'Whack-a-Mole', 'Sky Bombardier', 'Jetpack Run'];

/** The ends of a drag from the carousel's middle, as a share of the way from its left arrow to its right one. */
function dragBy(lobby, share) {
  const [[left, top], [right, bottom]] = [
    centreOf(button(lobby, 'Previous game')),
    centreOf(button(lobby, 'Next game')),
  ];
  const [x, y] = centreOf(part(lobby, 'carousel'));
  return [
    [x, y],
    [Math.round(x + share * (right - left)), Math.round(y + share * (bottom - top))],
  ];
}

async function drag(lobby, share) {
  await hold(...dragBy(lobby, share));
  await release();
  await settle(lobby);
}

async function expectSettledOn(lobby, name) {
  // WebKit's rectangles can be a frame behind an animation that has just ended.
  await clock.realFrame();
  expect(inCentre(lobby)).to.equal(name);
  expect(centreOf(cabinet(lobby, name))[0]).to.be.closeTo(centreOf(part(lobby, 'carousel'))[0], 1);
}

const stillLobby = async (attributes = '') => {
  const lobby = await arrive(`${attributes} style="margin-left: 400px"`);
  await push(lobby, 'Stop scrolling');
  return lobby;
};

describe("the lobby's carousel", () => {
  useLobbies();

  for (const [games, order] of [
    ['', [MOLE, BOMBER, SLING, BOMBER, MOLE, SLING, MOLE]],
    ['jetpack-run sling-shooter', [SLING, JETPACK, SLING, JETPACK]],
    [
      'sling-shooter whack-a-mole sky-bombardier jetpack-run',
      [MOLE, BOMBER, JETPACK, SLING, JETPACK, BOMBER, MOLE, SLING, MOLE],
    ],
  ]) {
    it(`scrolls a full turn one way and then the other, with games="${games}"`, async () => {
      const lobby = await arrive(`games="${games}"`);
      const saved = stored();
      const seen = [];
      while (seen.length < order.length) await drift(lobby).then(() => seen.push(inCentre(lobby)));
      expect(seen).to.eql(order);
      expect([clock.pending, stored()]).to.eql([0, saved]);
    });
  }

  it('stands still, with no controls, for one game', async () => {
    const lobby = await arrive('games="jetpack-run"');
    await expectSettledOn(lobby, JETPACK);
    expect([drifts(lobby).length, part(lobby, 'next-button'), part(lobby, 'scroll-button')]).to.eql([
      0,
      undefined,
      undefined,
    ]);
  });

  for (const size of ['width="280" height="500"', 'width="390" height="700"']) {
    it(`shows the names beside the centre whole, with two to four games, at ${size}`, async () => {
      const lobby = await stillLobby(size);
      const tags = ['sling-shooter', 'sky-bombardier', 'whack-a-mole', 'jetpack-run'];
      const signOf = (name) => cabinet(lobby, name).querySelector('b');
      for (const [count, neighbours] of [
        [2, [BOMBER]],
        [3, [BOMBER, MOLE]],
        [4, [BOMBER, JETPACK]],
      ]) {
        lobby.games = tags.slice(0, count);
        await settle(lobby);
        await expectSettledOn(lobby, SLING);
        const [outer, centre] = [lobby, cabinet(lobby, SLING)].map((one) => one.getBoundingClientRect());
        for (const name of neighbours) {
          const { left, right } = signOf(name).getBoundingClientRect();
          const isClear =
            (left >= outer.left && right <= centre.left) || (left >= centre.right && right <= outer.right);
          expect(isClear, `${name} of ${count}`).to.equal(true);
          expect(signOf(name).scrollHeight, name).to.be.at.most(signOf(name).clientHeight + 2);
        }
      }
    });
  }

  it('can be stopped in mid-move, settles, and can be started again', async () => {
    const lobby = await arrive();
    for (const move of drifts(lobby)) move.currentTime = move.effect.getComputedTiming().endTime - 400;
    await sendMouse({ type: 'click', position: centreOf(button(lobby, 'Stop scrolling')) });
    await settle(lobby);
    await expectSettledOn(lobby, MOLE);
    expect([drifts(lobby).length, stored().centre]).to.eql([0, 'whack-a-mole']);
    await push(lobby, 'Start scrolling');
    expect(drifts(lobby)).to.have.length(3);
  });

  it('stands still behind a window', async () => {
    const lobby = await arrive();
    await push(lobby, 'Settings');
    expect(drifts(lobby)).to.have.length(0);
  });

  it('follows a drag, and settles on the nearest cabinet without opening it', async () => {
    const lobby = await stillLobby();
    const [from, to] = dragBy(lobby, -0.15);
    await hold(from, to);
    expect(centreOf(cabinet(lobby, SLING))[0]).to.be.within(to[0] - 60, from[0] - 30);
    await release();
    await settle(lobby);
    await expectSettledOn(lobby, SLING);
    await drag(lobby, -0.3);
    await expectSettledOn(lobby, MOLE);
    expect(stored().centre).to.equal('whack-a-mole');
  });

  /** The presses that reach a slider around the lobby. */
  function pressesAround(lobby) {
    const types = [];
    for (const type of ['pointerdown', 'mousedown', 'touchstart'])
      lobby.parentNode.addEventListener(type, () => types.push(type));
    return types;
  }

  it('keeps a drag from the page around it, and lets any other press through', async () => {
    const lobby = await stillLobby();
    const presses = pressesAround(lobby);
    await drag(lobby, -0.3);
    expect([inCentre(lobby), presses]).to.eql([MOLE, []]);
    await tap(lobby, card(lobby, 'London'));
    expect(presses).to.eql(['pointerdown', 'mousedown']);
  });

  itInChromium('keeps a swipe from the page around it, unless it has nothing to turn', 'touch', async () => {
    const lobby = await stillLobby();
    afterTest(touch.cancel);
    const presses = pressesAround(lobby);
    const [from, to] = dragBy(lobby, -0.35);
    async function swipe() {
      await touch.start(from);
      await touch.move(to);
      await touch.end();
      await clock.realFrame();
      await settle(lobby);
    }
    await swipe();
    expect([inCentre(lobby), presses]).to.eql([MOLE, []]);
    lobby.games = 'sling-shooter';
    await swipe();
    await until(() => presses.length === 2);
    expect(presses).to.eql(['pointerdown', 'touchstart']);
  });

  it('wraps around, and takes a release outside the lobby', async () => {
    const lobby = await stillLobby();
    await drag(lobby, 0.9);
    await expectSettledOn(lobby, MOLE);
    await sendMouse({ type: 'move', position: [10, 10] });
    await expectSettledOn(lobby, MOLE);
  });

  for (const style of ['transform: scale(0.5)', 'transform: rotate(90deg) scale(0.8)', 'direction: rtl']) {
    it(`turns the same for the same drag under ${style}`, async () => {
      const lobby = await stillLobby();
      lobby.style.cssText += style;
      await drag(lobby, -0.18);
      expect(inCentre(lobby)).to.equal(SLING);
      await drag(lobby, -0.28);
      expect(inCentre(lobby)).to.equal(MOLE);
    });
  }

  it('turns the same for the same drag under CSS zoom', async () => {
    const lobby = await stillLobby();
    lobby.parentNode.style.cssText = 'position: absolute; inset: 0';
    const paths = [dragBy(lobby, -0.18), dragBy(lobby, -0.28)];
    lobby.parentNode.style.zoom = 0.6;
    const seen = [];
    for (const path of paths) {
      // Browsers disagree on the rectangles of zoomed boxes, so the path is scaled by hand.
      await hold(...path.map((point) => point.map((value) => Math.round(value * 0.6))));
      await release();
      await settle(lobby);
      seen.push(inCentre(lobby));
    }
    expect(seen).to.eql([SLING, MOLE]);
  });

  it('turns with its arrows and the arrow keys, and keeps still under keyboard focus', async () => {
    const lobby = await arrive();
    await push(lobby, 'Previous game');
    await expectSettledOn(lobby, BOMBER);
    button(lobby, 'Settings').focus();
    for (const press of ['Tab', 'ArrowRight', 'ArrowRight']) await sendKeys({ press });
    await settle(lobby);
    await expectSettledOn(lobby, MOLE);
    expect([nameOf(focused()), drifts(lobby).length]).to.eql([`${MOLE} Best 0`, 0]);
  });

  it('leaves the arrow keys alone elsewhere, and the wheel everywhere', async () => {
    const lobby = await stillLobby();
    render('<div style="height: 3000px"></div>');
    await sendWheel(centreOf(part(lobby, 'carousel')), { deltaY: 120 });
    await until(() => scrollY);
    const keys = collect('keydown');
    card(lobby, 'London').focus();
    await sendKeys({ press: 'ArrowRight' });
    expect([keys[0].defaultPrevented, inCentre(lobby)]).to.eql([false, SLING]);
  });

  it("follows a change of the host's list, keeping the same game in front", async () => {
    const lobby = await stillLobby();
    await push(lobby, 'Next game');
    lobby.games = ['jetpack-run', 'sky-bombardier', 'whack-a-mole', 'sling-shooter'];
    await settle(lobby);
    await expectSettledOn(lobby, MOLE);
    expect(parts(lobby, 'cabinet')).to.have.length(4);
  });

  itInChromium('is swiped by a finger, ignores a second, and settles after a cancel', 'touch', async () => {
    const lobby = await stillLobby();
    afterTest(touch.cancel);
    const [from, to] = dragBy(lobby, -0.35);
    await touch.start(from);
    await touch.move(to);
    await touch.start([from[0] + 40, from[1]], 1);
    await touch.end(1);
    await clock.realFrame();
    await touch.cancel();
    await clock.realFrame();
    await settle(lobby);
    await expectSettledOn(lobby, MOLE);
  });

  itInChromium('lets a finger scroll the page up and down', 'touch', async () => {
    const lobby = await stillLobby();
    render('<div style="height: 3000px"></div>');
    const [x, y] = centreOf(part(lobby, 'carousel'));
    afterTest(touch.cancel);
    await touch.start([x, y]);
    for (const rise of [30, 60, 90]) await touch.move([x, y - rise]);
    await until(() => scrollY);
    expect(inCentre(lobby)).to.equal(SLING);
  });

  itInChromium('neither scrolls nor slides under reduced motion', 'media emulation', async () => {
    afterTest(() => emulateMedia());
    const lobby = await arrive();
    await emulateMedia({ reducedMotion: 'reduce' });
    await until(() => !button(lobby, 'Stop scrolling'));
    const moved = [];
    for (const one of [...parts(lobby, 'cabinet'), ...parts(lobby, 'weather-card')])
      one.animate = () => moved.push(one);
    await push(lobby, 'Next game');
    await tap(lobby, card(lobby, 'London'));
    await expectSettledOn(lobby, MOLE);
    expect([moved.length, drifts(lobby).length]).to.eql([0, 0]);
  });
});
