import { expect } from '@open-wc/testing';
import { sendKeys } from '../support/commands.js';
import { clock, logEvents, nextTask, press, warnings } from '../support/game.js';
import { autostarted, embed, expectActions, finish, perform, playing } from './support/runs.js';
import { replace, watchAudio } from './support/spies.js';

export function audioSuite(driver) {
  async function makeNoise() {
    await sendKeys({ press: driver.key.name });
    clock.advance(driver.soundDelay || 0.5);
  }

  describe('Audio', () => {
    let contexts;
    beforeEach(() => (contexts = watchAudio()));
    const open = () => contexts.filter(({ released }) => !released);

    it('makes no context on the title screen, or in a whole run that the player never touches', async () => {
      await embed(driver, undefined, { height: 100 });
      finish(await autostarted(driver, undefined, driver.losing));
      expect(contexts).to.be.empty;
    });

    it('makes its context within the press of Play', async () => {
      await playing(driver);
      expect(open()).to.have.length(1);
      await makeNoise();
      expect(contexts).to.have.length(1);
      expect(contexts[0].notes).to.be.above(0);
    });

    it('both plays and unlocks on the first press of a run that started by itself', async () => {
      const game = await autostarted(driver);
      await perform(game, driver.gesture);
      clock.frame();
      clock.advance(driver.soundDelay);
      expect(open()[0].notes).to.be.above(0);
      expectActions(game, driver.gesture);
    });

    for (const attributes of [{ muted: '' }, { volume: '0' }]) {
      it(`makes no context with ${JSON.stringify(attributes)}`, async () => {
        const game = await playing(driver, undefined, attributes);
        await makeNoise();
        finish(game);
        expect(contexts).to.be.empty;
      });
    }

    it('lets its context go when muted, and sounds again when unmuted', async () => {
      const game = await playing(driver);
      game.muted = true;
      await nextTask();
      expect(open()).to.be.empty;
      await press(game, 'Mute');
      await makeNoise();
      expect(open()[0].notes).to.be.above(0);
    });

    it('wakes an interrupted context on the next press', async () => {
      await playing(driver);
      let wakings = 0;
      // Only a phone call or the like really interrupts one.
      replace(contexts[0], 'state', 'interrupted');
      replace(contexts[0], 'resume', async () => wakings++);
      await sendKeys({ press: driver.key.name });
      expect(wakings).to.be.above(0);
    });

    it('replaces a context that the system has closed, within one press', async () => {
      await playing(driver);
      replace(contexts[0], 'state', 'closed');
      await sendKeys({ press: driver.key.name });
      expect(contexts).to.have.length(2);
    });

    const refuse = () => {
      throw new DOMException('No audio.', 'NotSupportedError');
    };
    const FAULTS = {
      'there is no Web Audio': () => replace(window, 'AudioContext', undefined),
      'a context cannot be made': () =>
        replace(window, 'AudioContext', new Proxy(AudioContext, { construct: refuse })),
      'a context will not start': () => {
        replace(AudioContext.prototype, 'state', 'suspended');
        replace(AudioContext.prototype, 'resume', async () => refuse());
      },
      'a note cannot be made': () => replace(AudioContext.prototype, 'createOscillator', refuse),
    };
    for (const [fault, cause] of Object.entries(FAULTS)) {
      it(`plays in silence when ${fault}`, async () => {
        cause();
        const errors = logEvents(document, ['game-error']);
        const game = await playing(driver);
        await sendKeys({ press: driver.key.name });
        expectActions(game, driver.key);
        await nextTask();
        expect([...errors.types, ...warnings, ...open()]).to.be.empty;
      });
    }
  });
}
