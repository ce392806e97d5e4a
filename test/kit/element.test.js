import { expect } from '@open-wc/testing';
import { defineGame, fillPath, pathSprite } from '../../dist/kit.js';
import { defineRules, integer } from '../../dist/kit/rules.js';
import { sendKeys } from '../support/commands.js';
import { click, clock, logEvents, mount, part, play, textOf, until, useGames } from '../support/game.js';
import { countPixels, isMagenta, pixelsAround } from '../support/pixels.js';

let made = 0;

const rulesWith = (changes) =>
  defineRules({
    tag: `own-game-${++made}`,
    field: { width: 300, height: 400 },
    actions: { push: {} },
    cues: { pushed: {} },
    start: () => ({ pushes: 0 }),
    apply(state, _, run) {
      state.pushes++;
      run.cue('pushed');
    },
    step() {},
    ...changes,
  });

const definitionWith = (changes, rules) => ({
  rules: rulesWith(rules),
  messages: { title: 'Push', hint: 'Press {push}', instructions: 'Push with {push}.' },
  sprites: { ball: pathSprite(20, ['M-9-9h18v18h-18z', 'accent']) },
  inputs: { push: { keys: ['KeyJ'], touch: { side: 'right', icon: 'up' } } },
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
    [{ sprites: { logo: pathSprite(9) } }, '"sprites.logo" has a name that is taken'],
    [
      { messages: { title: 'Push', hint: '{psh}', instructions: '.' } },
      '"messages.hint" has the blank {psh}',
    ],
    [{ readouts: { score: () => 1 } }, '"readouts.score" has a name that is taken'],
    [
      { inputs: { push: { keys: [], touch: { side: 'left', icon: 'upp' } } } },
      '"inputs.push.touch.icon" is neither',
    ],
    [{ inputs: { push: { keys: ['j'] } } }, '"inputs.push.keys" has "j", which is no code'],
    [{ inputs: { push: { keys: [], gamepad: ['start'] } } }, '"inputs.push.gamepad" has "start"'],
    [{ onCue: { pulled() {} } }, '"onCue.pulled" is not declared'],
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

  it('shows its own readouts, and a heart that has come back', async () => {
    const step = (_, { tick, hurt, heal }) => (tick === 1 ? hurt(1, 'fall') : tick === 20 && heal(1));
    const game = await mountGame(
      { readouts: { pushes: (state) => state.pushes * 1000 } },
      { step, health: () => 2 },
      'lang="en"',
    );
    await play(game);
    const hudAfter = async (seconds) => {
      clock.advance(seconds);
      await game.updateComplete;
      return ['health', 'pushes'].map((name) => textOf(part(game, name)));
    };
    await sendKeys({ press: 'j' });
    expect(await hudAfter(0.1)).to.deep.equal(['Health 1', 'Pushes 1,000']);
    expect(await hudAfter(0.4)).to.deep.equal(['Health 2', 'Pushes 1,000']);
  });

  it('draws sprites and paths where its camera looks, and mirrors a sprite', async () => {
    const sprites = { flag: pathSprite(40, ['M0-20h20v40H0z', 'magenta', 0]) };
    function draw(_, { sprite, context, viewport }) {
      sprite('flag', { x: 1100, y: 200, scaleX: -1 });
      fillPath(context, `M${viewport.right - 20} 290h20v20h-20z`, 'magenta', 0);
    }
    const game = await mountGame({ sprites, draw, camera: () => ({ x: 1000 }) }, {}, 'pad="off"');
    await play(game);
    clock.frame();
    const places = [
      [90, 200],
      [110, 200],
      [290, 300],
      [270, 300],
    ];
    const arePainted = places.map(([x, y]) => countPixels(pixelsAround(game, { x, y }, 3), isMagenta) > 0);
    expect(arePainted).to.deep.equal([true, false, true, false]);
  });

  const SLIPS = {
    '"gren" is not a colour': { sprites: { ball: pathSprite(9, ['M0 0h1v1z', 'gren']) } },
    'has x: undefined': { draw: (_, { sprite }) => sprite('ball', {}) },
    'no message "nope"': { draw: (_, { message }) => message('nope') },
    'no input "psh"': { controls: ({ isHeld }) => ({ tick: () => isHeld('psh') }) },
    '"onPress" is none of press': { controls: () => ({ onPress() {} }) },
  };
  for (const [message, changes] of Object.entries(SLIPS)) {
    it(`reports what a canvas or JavaScript would pass over: ${message}`, async () => {
      const errors = logEvents(document, ['game-error']);
      const game = await mountGame(changes);
      await game.start();
      clock.advance(0.1);
      expect(errors.of('game-error').at(-1).message).to.include(message);
    });
  }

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
      apply: [{}, { apply: breaks() }],
      draw: [{ draw: (_, { isTitle }) => isTitle || breaks()() }],
      'a cue’s answer': [{ controls: press, onCue: { pushed: breaks() } }],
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
      const game = await mountGame({}, { start: breaks({}) });
      await clock.realFrame();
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
