import { expect } from '@open-wc/testing';
import { afterTest, button, nextTask, press, until } from '../support/game.js';
import { fixtures, playOut } from './fixtures.js';

function spyOn(prototype, method, spy) {
  const original = prototype[method];
  prototype[method] = function (...values) {
    spy(this, ...values);
    return original.apply(this, values);
  };
  afterTest(() => (prototype[method] = original));
}

/** Approximated: test machines have no speakers, so this records what is asked of Web Audio. */
function listen() {
  const outputs = new Map();
  const heard = {
    tones: 0,
    /** The gain of what is connected to the speakers, in percent. */
    get volume() {
      return Math.round(100 * ([...outputs.values()].at(-1)?.gain.value ?? 0));
    },
  };
  spyOn(
    AudioNode.prototype,
    'connect',
    (node, to) => to === node.context.destination && outputs.set(node.context, node),
  );
  spyOn(AudioContext.prototype, 'close', (context) => outputs.delete(context));
  spyOn(AudioScheduledSourceNode.prototype, 'start', () => heard.tones++);
  return heard;
}

export function sound(driver) {
  const { ready, playing } = fixtures(driver);

  describe('sound', () => {
    it('follows volume and muted at once, and stops while paused', async () => {
      const heard = listen();
      const game = await playing('volume="40%"');
      await driver.score(game);
      expect(heard.tones).to.be.above(0);
      expect(heard.volume).to.equal(40);
      game.volume = 0.7;
      await nextTask();
      expect(heard.volume).to.equal(70);
      game.pause();
      expect(heard.volume).to.equal(0);
      game.muted = true;
      await press(game, 'Resume');
      heard.tones = 0;
      await driver.score(game);
      expect(heard).to.include({ tones: 0, volume: 0 });
    });

    it('is not made by a game that started by itself, until the player acts', async () => {
      const heard = listen();
      const game = await ready('autostart');
      await until(() => game.phase === 'playing');
      await playOut(game);
      expect(heard.tones).to.equal(0);
      await press(game, 'Play again');
      await driver.score(game);
      expect(heard.tones).to.be.above(0);
    });

    it('has a button that muted follows, both ways', async () => {
      const game = await playing('muted');
      const state = () => [game.muted, game.hasAttribute('muted'), button(game, 'Mute').ariaPressed];
      expect(state()).to.eql([true, true, 'true']);
      await press(game, 'Mute');
      expect(state()).to.eql([false, false, 'false']);
      await press(game, 'Mute');
      expect(state()).to.eql([true, true, 'true']);
    });
  });
}
