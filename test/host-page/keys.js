import { expect } from '@open-wc/testing';
import { sendKeys } from '../support/commands.js';
import { button, click, clock, focused, logEvents, nextTask } from '../support/game.js';
import { autostarted, embed, expectActions, finish, holdKey, playing } from './support/runs.js';
import { collect, listen } from './support/spies.js';

const WITH_INPUT = '<div class="here"></div><input>';
const input = () => document.querySelector('input');
const prevented = (events) => events.filter((event) => event.defaultPrevented).map((event) => event.key);

export function keysSuite(driver) {
  const { key, heldKey } = driver;

  /** What a run records when a held key is let go during `interrupt`, and the acting key is pressed later. */
  async function actionsAfter(interrupt) {
    const game = await playing(driver, WITH_INPUT);
    const letGo = await holdKey(heldKey);
    clock.advance(0.2);
    await interrupt(game, letGo);
    clock.advance(0.5);
    game.focus();
    await sendKeys({ press: key.name });
    const { actions } = finish(game).replay;
    game.parentNode.parentNode.remove();
    return actions.map((action) => ({ ...action, tick: undefined }));
  }

  const INTERRUPTIONS = {
    'focus leaves': (game, letGo) => (input().focus(), letGo()),
    'the run is paused': async (game, letGo) => {
      game.pause();
      await letGo();
      game.resume();
    },
    'the element is moved': (game, letGo) => (game.parentNode.append(game), letGo()),
    'the element is made inert': async (game, letGo) => {
      game.inert = true;
      await clock.realFrame();
      await letGo();
      game.inert = false;
    },
    'the page keeps keyup to itself': (game, letGo) => {
      listen(document, 'keyup', (event) => event.stopPropagation(), true);
      return letGo();
    },
  };

  describe('Keys', () => {
    it('acts on its keys while playing with focus, and keeps them from scrolling', async () => {
      const game = await playing(driver);
      const presses = collect('keydown');
      await sendKeys({ press: key.name });
      expectActions(game, key);
      expect(prevented(presses)).to.have.length(1);
    });

    it('leaves typing elsewhere alone', async () => {
      const game = await playing(driver, WITH_INPUT);
      const presses = collect('keydown');
      await click(input());
      await sendKeys({ type: 'p a' });
      expect(input().value).to.equal('p a');
      for (const name of [heldKey, 'Escape']) await sendKeys({ press: name });
      expect(prevented(presses)).to.be.empty;
      expectActions(game, { actions: [] });
      expect(focused() === input(), 'focus stays there when the run ends').to.be.true;
    });

    it('leaves typing in its own slots alone', async () => {
      const game = await playing(driver);
      game.innerHTML = '<pause-overlay><input></pause-overlay><input slot="game-over">';
      const [paused, over] = game.querySelectorAll('input');
      await nextTask();
      game.pause();
      await click(paused);
      await sendKeys({ type: 'p a' });
      // The Escape that cancels an input method's suggestion, which no driver can type.
      const composing = { key: 'Escape', isComposing: true, bubbles: true, composed: true };
      paused.dispatchEvent(new KeyboardEvent('keydown', composing));
      expect([paused.value, game.phase]).to.eql(['p a', 'paused']);
      game.resume();
      finish(game);
      await click(over);
      await sendKeys({ type: 'p a' });
      expect([over.value, game.phase]).to.eql(['p a', 'over']);
    });

    it('takes no keys in a run that started by itself', async () => {
      const game = await autostarted(driver);
      const presses = collect('keydown');
      for (const name of [key.name, heldKey, 'p']) await sendKeys({ press: name });
      expect(prevented(presses)).to.be.empty;
      expectActions(game, { actions: [] });
    });

    it('takes no game keys on the title screen, while paused or when over', async () => {
      const game = await embed(driver);
      const presses = collect('keydown');
      for (const enter of [
        () => {},
        () => game.start().then(() => game.pause()),
        () => (game.resume(), finish(game)),
      ]) {
        await enter();
        game.focus();
        await sendKeys({ press: heldKey });
      }
      expect(presses).to.have.length(3);
      expect(prevented(presses)).to.be.empty;
    });

    it('lets Tab leave during play', async () => {
      await playing(driver, WITH_INPUT);
      for (let presses = 0; presses < 5 && focused() !== input(); presses++) await sendKeys({ press: 'Tab' });
      expect(focused() === input()).to.be.true;
    });

    for (const modifier of ['Control', 'Alt', 'Meta']) {
      it(`leaves shortcuts with ${modifier} to the browser`, async () => {
        const game = await playing(driver);
        const taken = [];
        listen(window, 'keydown', (event) => {
          if (event.defaultPrevented) taken.push(event.key);
          // Or the browser would really print.
          event.preventDefault();
        });
        const letGo = await holdKey(modifier);
        for (const name of [key.name, 'p']) await sendKeys({ press: name });
        await letGo();
        expect(taken).to.be.empty;
        expectActions(game, { actions: [] });
      });
    }

    describe('leaves nothing pressed', () => {
      let usual;
      for (const [when, interrupt] of Object.entries(INTERRUPTIONS)) {
        it(`when ${when}`, async () => {
          usual ??= await actionsAfter((game, letGo) => letGo());
          expect(await actionsAfter(interrupt)).to.eql(usual);
        });
      }
    });

    for (const name of ['Space', 'Enter']) {
      for (const [phase, enter] of Object.entries({ over: finish, paused: (game) => game.pause() })) {
        it(`stays ${phase} while ${name} is still held, and when it is let go`, async () => {
          const game = await playing(driver);
          const letGo = await holdKey(name);
          enter(game);
          expect(focused()?.localName).to.equal('button');
          // A second press without a release is a repeat, except to WebKit's driver.
          listen(window, 'keydown', (event) => event.repeat || event.preventDefault(), true);
          await sendKeys({ down: name });
          await letGo();
          expect(game.phase).to.equal(phase);
        });
      }
    }

    it('does not skip the game-over screen when Space is hammered, and plays again on Enter', async () => {
      const game = await playing(driver);
      // However slow the machine, the presses are a tenth of a second apart.
      let now = 0;
      listen(
        window,
        'keydown',
        (event) => Object.defineProperty(event, 'timeStamp', { value: (now += 100) }),
        true,
      );
      await sendKeys({ press: 'Space' });
      finish(game);
      const log = logEvents(game);
      for (let presses = 0; presses < 3; presses++) await sendKeys({ press: 'Space' });
      expect(focused() === button(game, 'Play again')).to.be.true;
      await sendKeys({ press: 'Enter' });
      expect(log.types).to.eql(['game-start']);
    });
  });
}
