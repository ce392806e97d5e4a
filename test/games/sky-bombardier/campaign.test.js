import { expect } from '@open-wc/testing';
import '../../../dist/sky-bombardier.js';
import { emulateMedia, itInChromium, sendKeys, sendMouse } from '../../support/commands.js';
import {
  advanceUntil,
  afterTest,
  button,
  centreOf,
  clock,
  mount,
  part,
  play,
  press,
  textOf,
  useGames,
} from '../../support/game.js';
import { ofKind } from './bots.js';

const ready = (attributes = 'mode="campaign"') =>
  mount(`<sky-bombardier ${attributes} width="320" height="568" seed="a" muted></sky-bombardier>`);

/** The game seconds that pass in the tenth of a second after the first crash. */
async function timeAfterCrash() {
  const game = await ready();
  await play(game);
  advanceUntil(() => game.snapshot().time > 8, 9, 10);
  advanceUntil(() => game.snapshot().health < 100, 10);
  const { time } = game.snapshot();
  clock.advance(0.1);
  return game.snapshot().time - time;
}

describe('the bomber’s campaign', () => {
  useGames();

  it('has no city picker and no legend of controls, whether the player or the host chose it', async () => {
    const game = await ready('modes="classic campaign"');
    expect(button(game, 'Next city')).to.exist;
    await press(game, 'Campaign');
    for (const chosen of [game, await ready()]) {
      expect(button(chosen, 'Next city')).to.equal(undefined);
      expect(textOf(part(chosen, 'legend'))).to.equal('Bomb the towers. Rescue the people.');
    }
  });

  const drops = {
    'a click': (game) => sendMouse({ type: 'click', position: centreOf(game) }),
    Space: () => sendKeys({ press: 'Space' }),
  };
  for (const [name, drop] of Object.entries(drops)) {
    it(`scores a direct hit with ${name}`, async () => {
      const game = await ready();
      await play(game);
      const [{ x }] = ofKind(game.snapshot(), 'building');
      advanceUntil(() => ofKind(game.snapshot(), 'helicopter')[0].x >= x, 2);
      await drop(game);
      advanceUntil(() => game.snapshot().score > 0, 2);
      expect(game.snapshot().campaign.streak).to.equal(1);
    });
  }

  it('holds still for a beat at a crash', async () => {
    expect(await timeAfterCrash()).to.equal(0);
  });

  itInChromium('does not under reduced motion', 'only its driver emulates media', async () => {
    afterTest(() => emulateMedia());
    await emulateMedia({ reducedMotion: 'reduce' });
    expect(await timeAfterCrash()).to.be.above(0);
  });
});
