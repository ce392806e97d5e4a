import { expect } from '@open-wc/testing';
import { sendKeys } from '../support/commands.js';
import { itIf } from '../support/driver.js';
import {
  advanceUntil,
  button,
  click,
  clock,
  descendants,
  focused,
  isShown,
  logEvents,
  mount,
  nextTask,
  part,
  parts,
  play,
  press,
  render,
  REQUESTS,
  textOf,
  until,
  warnings,
} from '../support/game.js';
import { fixtures, start } from './fixtures.js';

const readouts = (root) => parts(root, 'readout').map((readout) => readout.part[1]);
const count = (root, tag) => descendants(root).filter(({ localName }) => localName === tag).length;
const fields = (root) => parts(root, 'control').map((label) => label.control);

/** Replaces a field's text with real keys, and leaves it. */
async function type(field, text) {
  field.focus();
  field.select();
  await sendKeys({ type: text });
  await sendKeys({ press: 'Tab' });
  await nextTask();
}

export function hudAndOverlay(driver) {
  const { tag, rule, group, timeLimit, hasHealth, hudEdge } = driver;
  const { markup, plain, ready, playing, paused } = fixtures(driver);
  const BOTH = '<score-hud></score-hud><pause-overlay></pause-overlay>';

  describe('a HUD and an overlay', () => {
    it('are there by default, and replaced by children for as long as those stay', async () => {
      const game = await paused();
      const counts = () => [
        count(game, 'score-hud'),
        count(game, 'pause-overlay'),
        parts(game, 'panel').length,
      ];
      expect(counts()).to.eql([1, 1, 1]);
      game.innerHTML = BOTH;
      await nextTask();
      expect(counts()).to.eql([1, 1, 1]);
      expect(button(game.lastChild, 'Resume')).to.exist;
      expect(readouts(game.firstChild)).to.include('score');
      game.replaceChildren();
      await nextTask();
      expect(counts()).to.eql([1, 1, 1]);
    });

    it('serve a game from anywhere in its root, with for', async () => {
      const root = render('').attachShadow({ mode: 'open' });
      root.innerHTML = `<p><score-hud for="g"></score-hud></p>${markup('id="g" height="400"')}<pause-overlay for="g"></pause-overlay>`;
      const [hud, game, overlay] = root.querySelectorAll(`score-hud, ${tag}, pause-overlay`);
      const stranger = render('<score-hud for="g"></score-hud>').firstChild;
      const log = logEvents(root, REQUESTS);
      await clock.realFrame();
      await play(game);
      await driver.score(game);
      expect(count(game, 'score-hud') + count(game, 'pause-overlay')).to.equal(0);
      expect(textOf(part(hud, 'score'))).to.equal(`Score ${game.score}`);
      expect(readouts(stranger)).to.eql([]);
      await press(hud, 'Pause');
      expect(focused() === button(overlay, 'Resume')).to.equal(true);
      await press(overlay, 'Resume');
      expect(game.phase).to.equal('playing');
      expect(log.types).to.eql(['start-request', 'pause-request', 'resume-request']);
    });

    it('follow for, the id, and a game that comes later or goes', async () => {
      const hud = render('<score-hud for="one" show="time"></score-hud>').firstChild;
      const one = await plain('id="one" time-limit="10" height="300"');
      const two = await plain('id="two" time-limit="20" height="300"');
      const shown = async () => (await nextTask(), parts(hud, 'time').map(textOf).join());
      await until(shown);
      await start(two);
      expect(await shown()).to.equal('Time 0:10');
      hud.for = 'two';
      expect(await shown()).to.equal('Time 0:20');
      [one.id, two.id] = ['two', 'one'];
      expect(await shown()).to.equal('Time 0:10');
      expect(readouts(two)).to.include('score');
      one.remove();
      expect(await shown()).to.equal('');
    });

    it('are followed even when a property is read straight after they change', async () => {
      const game = await paused('id="g" height="400"', '<pause-overlay></pause-overlay>');
      game.insertAdjacentHTML('beforebegin', '<score-hud for="g"></score-hud>');
      expect(game.muted).to.equal(false);
      game.firstChild.remove();
      expect(game.settings).to.be.an('object');
      await nextTask();
      expect([readouts(game.previousSibling).length > 0, parts(game, 'pause-panel').length]).to.eql([
        true,
        1,
      ]);
    });

    it('pass game attributes on, unless the game sets them itself', async () => {
      const game = await plain(
        'time-limit="9"',
        `<score-hud ${rule.attribute}="2" time-limit="5"></score-hud><pause-overlay width="300"></pause-overlay>`,
      );
      expect(game.settings).to.include({ [rule.property]: 2, timeLimit: 9 });
      expect(game.offsetWidth).to.equal(300);
      game.firstChild.setAttribute(rule.attribute, '4');
      game.lastChild.setAttribute('width', '320');
      game.timeLimit = null;
      expect(game.settings).to.include({ [rule.property]: 4, timeLimit: 5 });
      await nextTask();
      expect(game.offsetWidth).to.equal(320);
      game.replaceChildren();
      expect(game.settings).to.include({ [rule.property]: rule.fallback, timeLimit });
    });

    it('let the player undo a muted that they pass on', async () => {
      const game = await playing('', '<score-hud muted></score-hud>');
      expect(game.muted).to.equal(true);
      await press(game, 'Mute');
      expect(game.muted).to.equal(false);
    });

    it('have their mistakes reported by the game, once each', async () => {
      const log = logEvents();
      await paused(
        '',
        `<score-hud show="score luck" position="left" ${rule.attribute}="x"></score-hud><pause-overlay controls="luck" headng="a"></pause-overlay>`,
      );
      const named = log.of('game-error').map(({ attribute }) => attribute);
      expect(named).to.have.members([rule.attribute, 'show', 'position', 'controls']);
      expect(warnings).to.have.length(5);
    });

    it('take properties that were set before they were upgraded, and lose them to null', async () => {
      const inert = document.implementation.createHTMLDocument();
      const hud = Object.assign(inert.createElement('score-hud'), { for: 'g', show: 'time' });
      const overlay = Object.assign(inert.createElement('pause-overlay'), { for: 'g', heading: 'Wait' });
      const game = await paused('id="g" height="300"');
      game.after(hud, overlay);
      await nextTask();
      expect([readouts(hud), textOf(part(overlay, 'heading'))]).to.eql([['time'], 'Wait']);
      hud.show = null;
      overlay.heading = undefined;
      await nextTask();
      expect([readouts(hud)[0], textOf(part(overlay, 'heading'))]).to.eql([driver.firstReadout, 'Paused']);
    });

    it('are the only children that show', async () => {
      const game = await ready('', 'Needs JavaScript <p>or so</p>');
      const text = document.createRange();
      text.selectNode(game.firstChild);
      expect(text.getBoundingClientRect().width).to.equal(0);
      expect(isShown(game.lastChild)).to.equal(false);
    });
  });

  describe('<score-hud>', () => {
    it('shows the readouts that show names, in order, and keeps them current', async () => {
      const game = await playing('', '<score-hud show="Time, best health score"></score-hud>');
      const names = ['time', 'best', 'health', 'score'].filter((name) => name !== 'health' || hasHealth);
      expect(readouts(game)).to.eql(names);
      await driver.score(game);
      const full = game.snapshot().health;
      if (hasHealth) advanceUntil(() => game.snapshot().health < full, 60, 6);
      else clock.advance(2, 10);
      await nextTask();
      const { time, score, health } = game.snapshot();
      const values = parts(game, 'readout').map((readout) => textOf(readout).split(' ').at(-1));
      const limit = game.settings.timeLimit;
      const seconds = limit ? Math.ceil(limit - time) : Math.floor(time);
      const expected = { time: `0:${String(seconds).padStart(2, 0)}`, best: score, health, score };
      expect(values).to.eql(names.map((name) => String(expected[name])));
    });

    it('counts down to a time limit', async () => {
      const game = await playing('time-limit="1:05"');
      clock.advance(2, 10);
      await nextTask();
      expect(textOf(part(game, 'time'))).to.equal('Time 1:03');
    });

    it('lies along the top or the bottom', async () => {
      const game = await playing('', '<score-hud></score-hud>');
      const edge = (name) =>
        part(game, 'hud').getBoundingClientRect()[name] - game.getBoundingClientRect()[name];
      expect(edge(hudEdge)).to.be.closeTo(0, 0.1);
      for (const position of ['bottom', 'top']) {
        game.firstChild.position = position;
        await nextTask();
        expect(edge(position), position).to.be.closeTo(0, 0.1);
      }
    });
  });

  describe('<pause-overlay>', () => {
    const withControls = (names, attributes) =>
      paused(attributes, `<pause-overlay controls="${names}"></pause-overlay>`);

    it('reflects open, and shows its heading and the host’s content only then', async () => {
      const game = await playing('', '<pause-overlay open heading="Wait"><p>Ours</p></pause-overlay>');
      const overlay = game.firstChild;
      const state = () => [overlay.open, overlay.hasAttribute('open'), isShown(overlay.firstChild)];
      expect(state()).to.eql([false, false, false]);
      game.pause();
      expect(state()).to.eql([true, true, true]);
      expect(textOf(part(overlay, 'heading'))).to.equal('Wait');
      game.reset();
      expect(state()).to.eql([false, false, false]);
    });

    it('lets the player type a P in the host’s form', async () => {
      const game = await paused('', '<pause-overlay><input></pause-overlay>');
      await click(game.querySelector('input'));
      await sendKeys({ type: 'pop up' });
      expect([game.phase, game.querySelector('input').value]).to.eql(['paused', 'pop up']);
    });

    it('has a labelled control for any attribute, and says which wait for the next run', async () => {
      const names = customElements.get(tag).observedAttributes;
      const game = await withControls(names.join(' '));
      expect(fields(game)).to.have.length(names.length);
      const note = (name) => {
        const field = fields(game)[names.indexOf(name)];
        const ids = field.getAttribute('aria-describedby')?.split(' ') ?? [];
        return ids.map((id) => textOf(field.getRootNode().getElementById(id))).join(' ');
      };
      for (const label of parts(game, 'control')) expect(textOf(label.firstElementChild)).to.not.equal('');
      for (const name of [rule.attribute, 'difficulty', 'seed']) expect(note(name)).to.include('next run');
      for (const name of ['width', 'volume', 'muted']) expect(note(name)).to.not.include('next run');
    });

    it('sends config-request for a change, which the game takes', async () => {
      const game = await withControls(`${rule.attribute} width volume muted difficulty`);
      const log = logEvents(game.firstChild, ['config-request']);
      const [duration, width, volume, muted, difficulty] = fields(game);
      expect(duration.value).to.equal(String(rule.fallback));
      await type(duration, '2');
      await type(width, '400');
      volume.focus();
      await sendKeys({ press: 'ArrowLeft' });
      await click(muted);
      // A list's pop-up is outside the page, and each browser drives it differently.
      difficulty.value = 'hard';
      difficulty.dispatchEvent(new Event('change', { bubbles: true }));
      await nextTask();
      expect(log.of('config-request').map(({ attribute, value }) => `${attribute}=${value}`)).to.eql([
        `${rule.attribute}=2`,
        'width=400',
        'volume=99%',
        'muted=true',
        'difficulty=hard',
      ]);
      expect(game.settings).to.include({ [rule.property]: 2, difficulty: 'hard' });
      expect(game).to.include({ offsetWidth: 400, volume: 0.99, muted: true, phase: 'paused' });
    });

    it('puts a control back when the request is cancelled, and follows the host', async () => {
      const game = await withControls(`${rule.attribute} muted`);
      const [duration, muted] = fields(game);
      game.addEventListener('config-request', (event) => event.preventDefault());
      await type(duration, '2');
      await click(muted);
      expect([duration.value, muted.checked]).to.eql([String(rule.fallback), false]);
      expect(game).to.include({ [rule.property]: rule.fallback, muted: false });
      Object.assign(game, { [rule.property]: 2, muted: true });
      await nextTask();
      expect([duration.value, muted.checked]).to.eql(['2', true]);
    });

    it('refuses a value out of range, without troubling the host', async () => {
      const game = await withControls(`width ${rule.attribute}`);
      const log = logEvents(document, ['config-request', 'game-error']);
      await type(fields(game)[0], '5');
      expect(log.types).to.eql([]);
    });

    itIf(group)('makes the rest of a group give way to the player', async () => {
      const game = await withControls(group.join(' '), `${group[0]}="50%" ${group[1]}="50%"`);
      const log = logEvents();
      fields(game)[0].focus();
      await sendKeys({ press: 'End' });
      await nextTask();
      expect(fields(game).map(({ value }) => value)).to.eql(['100', '0']);
      expect(log.types).to.eql([]);
    });

    it('takes a value that is still being typed when Resume is pressed', async () => {
      const game = await withControls(rule.attribute);
      const [field] = fields(game);
      field.focus();
      field.select();
      await sendKeys({ type: '2' });
      await press(game, 'Resume');
      expect(game).to.include({ phase: 'playing', [rule.property]: 2 });
    });

    it('survives Escape in a field that is being typed in', async () => {
      const game = await withControls(rule.attribute);
      fields(game)[0].focus();
      await sendKeys({ type: '2' });
      await sendKeys({ press: 'Escape' });
      expect(game.phase).to.equal('playing');
      await sendKeys({ press: 'Escape' });
      expect(fields(game)).to.have.length(1);
    });

    it('placed elsewhere, leaves a veil that resumes when pressed', async () => {
      const game = await mount(`${markup('id="g" height="400"')}<pause-overlay for="g"></pause-overlay>`);
      await start(game);
      game.pause();
      await click(part(game, 'veil'));
      expect(game.phase).to.equal('playing');
    });
  });
}
