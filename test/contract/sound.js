import { expect } from '@open-wc/testing';
import { afterTest, button, nextTask, press, until } from '../support/game.js';
import { fixtures } from './driver.js';

/** Approximated: test machines have no speakers, so this records what is asked of Web Audio. */
function listen() {
  const outputs = [];
  const heard = {
    tones: 0,
    /** The gain of what is connected to the speakers, or 0. */
    get volume() {
      return outputs.findLast(({ context }) => !context.closed)?.gain.value ?? 0;
    },
  };
  const parameter = () => new Proxy({ value: 1 }, { get: (own, key, self) => own[key] ?? (() => self) });
  const { AudioContext } = window;
  afterTest(() => (window.AudioContext = AudioContext));
  window.AudioContext = class {
    state = 'running';
    currentTime = 0;
    destination = {};
    createGain() {
      const connect = (to) => (to === this.destination && outputs.push(node), to);
      const node = { context: this, gain: parameter(), connect };
      return node;
    }
    createOscillator() {
      return { frequency: parameter(), connect: (to) => to, start: () => heard.tones++, stop() {} };
    }
    async close() {
      this.closed = true;
    }
  };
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
      expect(heard.volume).to.equal(0.4);
      game.volume = 0.7;
      await nextTask();
      expect(heard.volume).to.equal(0.7);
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
      await driver.lose(game);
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
