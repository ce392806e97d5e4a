import { expect } from '@open-wc/testing';
import { itInChromium, sendMouse, setTouchScreen } from '../support/commands.js';
import {
  afterTest,
  centreOf,
  clock,
  logEvents,
  nextTask,
  part,
  parts,
  release,
  textOf,
  until,
} from '../support/game.js';
import { fixtures } from './fixtures.js';

export function pad(driver) {
  const { playing } = fixtures(driver);
  const fieldWidth = (game) => part(game, 'field').getBoundingClientRect().width;

  describe('pad', () => {
    if (!driver.hasPad) {
      it('changes nothing in a game without touch buttons', async () => {
        const game = await playing();
        const width = fieldWidth(game);
        game.pad = 'off';
        await nextTask();
        expect([game.pad, fieldWidth(game)]).to.eql(['off', width]);
      });
      return;
    }

    it('gives the buttons’ room to the field when off, at once', async () => {
      const game = await playing('width="640" height="520"');
      expect([game.pad, parts(game, 'pad-button').length > 0]).to.eql(['on', true]);
      expect(fieldWidth(game)).to.be.below(590);
      game.pad = 'off';
      await nextTask();
      expect(parts(game, 'pad-button')).to.eql([]);
      expect(fieldWidth(game)).to.be.above(620);
      expect(textOf(part(game, 'hint'))).to.not.include('button');
    });

    it('leaves nothing held when it is turned off under a press', async () => {
      const log = logEvents();
      const game = await playing();
      await sendMouse({ type: 'move', position: centreOf(parts(game, 'pad-button').at(-1)) });
      await sendMouse({ type: 'down' });
      clock.frame();
      game.pad = 'off';
      await clock.realFrame();
      await release();
      clock.frame();
      game.end();
      const { actions } = log.of('game-over')[0].replay;
      expect(actions.at(-1).down).to.not.equal(true);
    });

    itInChromium('follows the device when auto', 'emulation', async () => {
      const game = await playing('pad="auto"');
      expect(parts(game, 'pad-button')).to.eql([]);
      afterTest(() => setTouchScreen(false));
      await setTouchScreen(true);
      await until(() => part(game, 'pad-button'));
    });
  });
}
