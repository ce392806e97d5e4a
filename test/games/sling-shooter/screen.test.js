import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import '../../../dist/sling-shooter.js';
import { clock, mount, toPage, until, useGames } from '../../support/game.js';

const SOIL = [138, 90, 68];

async function colorOnScreen([x, y]) {
  const image = new Image();
  // WebKit's driver waits for the next repaint, which on a still page never comes.
  const flicker = document.body.animate(
    { background: ['#fff', '#eee'] },
    { duration: 200, iterations: Infinity },
  );
  image.src = `data:image/png;base64,${await executeServerCommand('screenshot')}`;
  flicker.cancel();
  await image.decode();
  const pen = document.createElement('canvas').getContext('2d');
  pen.drawImage(image, -x, -y);
  return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
}

describe('<sling-shooter>, on the screen', () => {
  useGames();

  it('still shows its backdrop once a run has begun', async () => {
    const game = await mount('<sling-shooter></sling-shooter>');
    const soil = toPage(game, { x: 100, y: 637 });
    expect(await colorOnScreen(soil)).to.eql(SOIL);
    await game.start();
    await until(() => game.phase === 'playing');
    clock.advance(0.5);
    await clock.realFrame();
    expect(await colorOnScreen(soil)).to.eql(SOIL);
  });

  const ABSENCES = {
    hidden: (game) => [() => (game.hidden = true), () => (game.hidden = false)],
    'off the page': (game, { parentNode } = game) => [() => game.remove(), () => parentNode.append(game)],
  };
  for (const [absence, stepsFor] of Object.entries(ABSENCES)) {
    it(`shows its backdrop again after being ${absence}`, async () => {
      const game = await mount('<sling-shooter></sling-shooter>');
      const soil = toPage(game, { x: 100, y: 637 });
      const [leave, comeBack] = stepsFor(game);
      expect(await colorOnScreen(soil)).to.eql(SOIL);
      leave();
      await clock.realFrame();
      expect(await colorOnScreen(soil)).not.to.eql(SOIL);
      comeBack();
      await clock.realFrame();
      expect(await colorOnScreen(soil)).to.eql(SOIL);
    });
  }
});
