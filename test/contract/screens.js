import { sendKeys } from '../support/commands.js';
import { click, clock, finishAnimations, nextTask, part, until } from '../support/game.js';
import { playOut } from './fixtures.js';

/** A HUD and an overlay with everything on them. */
export const fullParts = ({ rule, group }) =>
  `<score-hud show="score best health time"></score-hud>
   <pause-overlay controls="${rule.attribute} ${group?.[0] ?? ''} difficulty width muted seed"></pause-overlay>`;

/** Takes a game through each of its screens, and calls `visit` with the screen's name once it is still. */
export async function tour(driver, game, visit) {
  const stop = async (name) => {
    await nextTask();
    finishAnimations(game);
    await visit(name);
  };
  await stop('title');
  await click(part(game, 'play-button'));
  await until(() => game.phase === 'playing');
  clock.advance(0.5);
  await stop('first run');
  await driver.score(game);
  await stop('scored');
  await sendKeys({ press: 'Escape' });
  await stop('paused');
  await sendKeys({ press: 'Escape' });
  await driver.keepScore?.(game);
  await playOut(game);
  await stop('over');
  game.reset();
  await stop('title with a best score');
}
