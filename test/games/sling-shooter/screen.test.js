import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import '../../../dist/sling-shooter.js';
import { clock, mount, toPage, until, useGames } from '../../support/game.js';

const SOIL = [138, 90, 68];

async function colorOnScreen([x, y]) {
  const image = new Image();
  image.src = `data:image/png;base64,${await executeServerCommand('screenshot')}`;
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
});
