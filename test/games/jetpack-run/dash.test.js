import { expect } from '@open-wc/testing';
import '../../../dist/jetpack-run.js';
import { emulateMedia, itInChromium, sendKeys, sendMouse } from '../../support/commands.js';
import {
  advanceUntil,
  afterTest,
  centreOf,
  clock,
  mount,
  play,
  release,
  useGames,
} from '../../support/game.js';
import { playerOf } from './bots.js';

const heightOf = (game) => game.snapshot().floorY - playerOf(game.snapshot()).y;

async function playing() {
  const game = await mount('<jetpack-run mode="dash" seed="a" muted width="320" height="568"></jetpack-run>');
  await play(game);
  clock.advance(0.1);
  return game;
}

/** How much game time passes in the tenth of a second after her first hit. */
function timeAfterHit(game) {
  advanceUntil(() => game.snapshot().health < 3, 60, 20);
  const { time } = game.snapshot();
  clock.advance(0.1);
  return game.snapshot().time - time;
}

describe('dash', () => {
  useGames();

  it('rises while the mouse holds the field, and falls when it lets go', async () => {
    const game = await playing();
    const standing = heightOf(game);
    await sendMouse({ type: 'move', position: centreOf(game) });
    await sendMouse({ type: 'down' });
    clock.advance(0.5);
    expect(heightOf(game)).to.be.above(standing + 100);
    await release();
    clock.advance(1.5, 20);
    expect(heightOf(game)).to.equal(standing);
  });

  it('keeps the jet on until the last of two keys is let go', async () => {
    const game = await playing();
    await sendKeys({ down: 'Space' });
    await sendKeys({ down: 'ArrowUp' });
    await sendKeys({ up: 'Space' });
    clock.advance(0.5);
    expect(playerOf(game.snapshot()).vy).to.be.below(0);
    await sendKeys({ up: 'ArrowUp' });
    clock.advance(0.5);
    expect(playerOf(game.snapshot()).vy).to.be.above(0);
  });

  it('stands still for a beat when she is hit', async () => {
    expect(timeAfterHit(await playing())).to.be.below(0.05);
  });

  itInChromium('plays straight on under reduced motion', 'media emulation', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    afterTest(() => emulateMedia());
    expect(timeAfterHit(await playing())).to.be.closeTo(0.1, 0.02);
  });
});
