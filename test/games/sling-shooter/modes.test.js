import { expect } from '@open-wc/testing';
import '../../../dist/sling-shooter.js';
import { fixtures, playOut, start } from '../../contract/fixtures.js';
import { possibleKeys, textsOf } from '../../contract/text.js';
import { axeViolations } from '../../support/axe.js';
import {
  button,
  clock,
  finishAnimations,
  logEvents,
  nextTask,
  play,
  press,
  until,
  useGames,
  warnings,
} from '../../support/game.js';
import { sling as driver } from './driver.js';

const { plain } = fixtures(driver);

describe('modes', () => {
  useGames();

  it('are remembered for the Play button, while a run that the host starts stays classic', async () => {
    const first = await plain();
    await press(first, 'Arcade');
    await until(() => localStorage.length);
    first.remove();

    const log = logEvents();
    const game = await plain();
    expect(button(game, 'Arcade').ariaPressed).to.equal('true');
    await start(game);
    game.pause();
    await press(game, 'Restart');
    game.reset();
    await play(game);
    expect(log.of('game-start').map(({ settings }) => settings.mode)).to.eql([
      'classic',
      'classic',
      'arcade',
    ]);
  });

  it('daily has no difficulty to pick, and warns once of the rule settings that it ignores', async () => {
    const log = logEvents();
    const game = await plain('mode="daily" lives="9" width="600" height="400"');
    await play(game);
    game.reset();
    expect(button(game, 'Hard')).to.not.exist;
    expect(log.types).to.eql(['game-start']);
    expect(log.of('game-start')[0].settings).to.include({ lives: 3, fieldWidth: 360 });
    expect(log.of('game-start')[0].seed).to.match(/^\d{4}-\d\d-\d\d$/);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('lives');
  });

  it('daily’s screens are accessible, and can be translated', async () => {
    const game = await plain('mode="daily" seed="1" width="720" height="500"');
    await start(game);
    game.messages = Object.fromEntries((await possibleKeys()).map((key) => [key, '¤']));
    await start(game);
    const check = async () => {
      await nextTask();
      finishAnimations(game);
      expect(textsOf(game).filter((text) => /\p{L}/u.test(text))).to.eql([]);
      expect(await axeViolations(game)).to.eql([]);
    };
    clock.advance(0.5);
    await check();
    await playOut(game);
    await check();
  });
});
