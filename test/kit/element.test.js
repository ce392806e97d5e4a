import { expect } from '@open-wc/testing';
import { defineGame, drawing } from '../../dist/kit.js';
import { defineRules, integer } from '../../dist/kit/rules.js';
import { sendKeys } from '../support/commands.js';
import { click, clock, logEvents, mount, part, play, textOf, until, useGames } from '../support/game.js';

let made = 0;

const rulesWith = (changes) =>
  defineRules({
    tag: `own-game-${++made}`,
    field: { width: 300, height: 400 },
    actions: { push: {} },
    cues: { pushed: {} },
    start: () => ({ pushes: 0 }),
    act(state, _, run) {
      state.pushes++;
      run.cue('pushed');
    },
    step() {},
    ...changes,
  });

const definitionWith = (changes, rules) => ({
  rules: rulesWith(rules),
  messages: { title: 'Push', hint: 'Press {push}', instructions: 'Push with {push}.' },
  sprites: { ball: drawing(20, ['M-9-9h18v18h-18z', 'accent']) },
  inputs: { push: { keys: ['KeyJ'], button: { side: 'right', icon: 'up' } } },
  controls: ({ act, isHeld }) => ({ tick: () => isHeld('push') && act({ type: 'push' }) }),
  draw: (_, { sprite }) => sprite('ball', { x: 50, y: 50 }),
  ...changes,
});

function mountGame(changes, rules, attributes = '') {
  const definition = definitionWith(changes, rules);
  defineGame(definition);
  return mount(`<${definition.rules.tag} ${attributes}></${definition.rules.tag}>`);
}

describe('defineGame', () => {
  useGames();

  const MISTAKES = [
    ...['rules', 'messages', 'inputs', 'controls', 'draw'].map((name) => [
      { [name]: undefined },
      `"${name}" is missing`,
    ]),
    [{ messages: { title: 'Push' } }, '"messages.hint" is missing'],
    [{ sprites: { ball: { width: 9, height: 9 } } }, '"sprites.ball.paint" is missing'],
    [{ sprites: { logo: drawing(9) } }, '"sprites.logo" has a name that is taken'],
    [{ inputs: { push: { keys: ['j'] } } }, '"inputs.push.keys" has "j", which is no code'],
    [{ inputs: { push: { keys: [], gamepad: ['start'] } } }, '"inputs.push.gamepad" has "start"'],
    [{ on: { pulled() {} } }, '"on.pulled" is none of pushed'],
    [
      { rules: rulesWith({ settings: { score: integer(1, 1, 2) } }) },
      '"rules.settings.score" has a name that is taken',
    ],
  ];
  for (const [changes, message] of MISTAKES) {
    it(`says: ${message}`, () => {
      expect(() => defineGame(definitionWith(changes))).to.throw(`defineGame: ${message}`);
    });
  }

  it('holds an input for one tick, however short the press of its key or its button', async () => {
    const game = await mountGame();
    await play(game);
    await sendKeys({ press: 'j' });
    clock.advance(0.2);
    await click(part(game, 'pad-button'));
    clock.advance(0.2);
    expect(game.snapshot().state).to.deep.equal({ pushes: 2 });
  });

  it('names the mapped key in its hint, in its own translation', async () => {
    const translations = { de: { hint: 'Drück {push}' } };
    const game = await mountGame({ translations }, {}, 'lang="de-AT" key-map="push: KeyK"');
    await play(game);
    expect(textOf(part(game, 'hint'))).to.equal('Drück K');
  });

  it('heads the result by its reason, and labels its figures', async () => {
    const rules = { step: (_, run) => run.end('drowned'), stats: () => ({ topSpeed: 7 }) };
    const game = await mountGame({}, rules);
    await play(game);
    clock.advance(0.1);
    await game.updateComplete;
    expect(textOf(part(game, 'heading'))).to.equal('Game over');
    expect(textOf(part(game, 'stats'))).to.match(/Top speed ?7/);
  });

  describe('when the game’s code throws', () => {
    let isBroken;
    beforeEach(() => (isBroken = false));
    const breaks = (result) => () => {
      if (isBroken) throw new RangeError('Oops');
      return result;
    };
    const press = ({ act }) => ({ press: () => act({ type: 'push' }) });
    const PLACES = {
      step: [{}, { step: breaks() }],
      act: [{}, { act: breaks() }],
      draw: [{ draw: breaks(), poster() {} }],
      'a cue’s answer': [{ controls: press, on: { pushed: breaks() } }],
      'a press': [{ controls: () => ({ press: breaks() }) }],
    };

    async function expectStopped(game, errors) {
      await game.updateComplete;
      expect(errors.events.map(({ detail }) => detail.kind)).to.deep.equal(['game']);
      expect(errors.events[0].detail.message).to.include('RangeError: Oops');
      expect(game.phase).to.equal('ready');
      expect(clock.pending).to.equal(0);
      expect(textOf(part(game, 'error'))).to.equal('The game stopped because of an error.');
      isBroken = false;
      await game.start();
      clock.advance(0.5);
      expect(game.phase).to.equal('playing');
    }

    for (const [place, [changes, rules]] of Object.entries(PLACES)) {
      it(`in ${place}, stops that run, says so once, and can play again`, async () => {
        const game = await mountGame(changes, rules);
        const errors = logEvents(game, ['game-error', 'game-over']);
        await play(game);
        isBroken = true;
        await sendKeys({ press: 'j' });
        clock.advance(0.5);
        await expectStopped(game, errors);
      });
    }

    it('in start, begins no run', async () => {
      const game = await mountGame({ poster() {} }, { start: breaks({}) });
      const errors = logEvents(game, ['game-error']);
      isBroken = true;
      await game.start();
      await expectStopped(game, errors);
    });

    it('in the backdrop, says so once', async () => {
      const errors = logEvents(document, ['game-error']);
      isBroken = true;
      const game = await mountGame({ backdrop: breaks() });
      await until(() => errors.events.length);
      game.style.width = '280px';
      await clock.realFrame();
      expect(errors.events.map(({ detail }) => detail.kind)).to.deep.equal(['game']);
    });
  });
});
