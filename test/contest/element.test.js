// <game-contest> in each browser and with each game, against the real server. Reloads, tabs and most faults are in
// test/package/contest.spec.js.
import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import '../../dist/game-contest.js';
import { axeViolations } from '../support/axe.js';
import { sendKeys } from '../support/commands.js';
import {
  afterTest,
  button,
  click,
  clock,
  finishAnimations,
  focused,
  letPressesSettle,
  logEvents,
  nameOf,
  part,
  parts,
  play,
  press,
  render,
  textOf,
  until,
  useGames,
  warnings,
} from '../support/game.js';

const SECONDS = 10;
/** Each game's two modes, and a key that acts in both. */
const GAMES = {
  'sling-shooter': { modes: ['classic', 'quest'], key: 'Space' },
  'whack-a-mole': { modes: ['classic', 'rush'], key: 's' },
  'sky-bombardier': { modes: ['classic', 'campaign'], key: 'Space' },
  'jetpack-run': { modes: ['classic', 'dash'], key: 'Space' },
};

const server = (name, payload) => executeServerCommand(`contest-${name}`, payload);

/** Starts a server, and puts the two tags on the page. */
async function openContest(contest = {}, { attributes = '', extra = '' } = {}) {
  const { game: tag = 'sling-shooter' } = contest;
  await import(`../../dist/${tag}.js`);
  const src = await server('start', { origin: location.origin, contest });
  afterTest(() => server('stop'));
  const log = logEvents(document, ['contest-result', 'game-error', 'game-over']);
  const show = async () => {
    const box = render(`<div style="display: flex; align-items: start">
      <${tag} id="game" width="360" height="560" muted ${attributes}></${tag}>${extra}
      <game-contest for="game" src="${src}"></game-contest>
    </div>`);
    const [game, card] = box.querySelectorAll('#game, game-contest');
    await until(() => part(card, 'tries'));
    return { box, game, card };
  };
  return { log, show, ...(await show()) };
}

async function finish(game) {
  await server('wait', { seconds: SECONDS });
  await until(() => (clock.advance(2, 5), game.phase === 'over'));
}

const resultOf = (game) => game.querySelector('[slot="game-over"]');

describe('<game-contest>', function () {
  this.timeout(60_000);
  useGames();

  for (const [tag, { modes, key }] of Object.entries(GAMES)) {
    for (const mode of modes) {
      it(`enters a run of <${tag} mode="${mode}">, carried on, and shows it again`, async () => {
        const { log, show, ...first } = await openContest({
          game: tag,
          settings: { mode, timeLimit: SECONDS },
        });
        await play(first.game);
        clock.advance(1, 10);
        await sendKeys({ down: key });
        clock.advance(0.5, 10);
        await sendKeys({ up: key });
        first.box.remove();

        const { game, card } = await show();
        await click(await until(() => part(game, 'carry-on-button')));
        await click(await until(() => part(game, 'resume-button')));
        await finish(game);
        const { score, rank, prize } = await until(() => log.of('contest-result')[0]);
        const [{ replay }] = log.of('game-over');
        expect(replay.actions).to.not.be.empty;
        expect([score, rank, prize.code]).to.eql([replay.score, 1, '007-A']);
        await until(() => textOf(part(card, 'tries')) === 'Tries left today: 1');
        expect(textOf(part(resultOf(game), 'code'))).to.equal('007-A');

        // With this, all has arrived that moves the board down.
        const row = await until(() => part(card, 'own-row'));
        await click(await until(() => part(row, 'watch-button')));
        await click(await until(() => part(game, 'beat-this-button')));
        await until(() => game.phase === 'playing');
        expect(game.replay().seed).to.not.equal(replay.seed);
        await until(() => textOf(part(card, 'tries')) === 'No tries left today');
        expect([log.of('game-error'), warnings]).to.eql([[], []]);
      });
    }
  }

  it('is used with the keyboard alone, and tells a screen reader what happens', async () => {
    const fields = [
      { name: 'email', type: 'email', label: 'E-mail', required: true },
      { name: 'news', type: 'checkbox', label: 'Send me news' },
    ];
    const { game, card } = await openContest({ fields });
    const said = () => textOf(card.shadowRoot.querySelector('[role="status"]'));
    const hasFocus = (name) => until(() => focused().part.contains(name));
    async function tabTo(name) {
      for (let presses = 0; nameOf(focused()) !== name; presses++) {
        expect(presses, `Tab reaches ${name}`).to.be.below(20);
        await sendKeys({ press: 'Tab' });
      }
    }
    async function use(name) {
      await tabTo(name);
      letPressesSettle();
      await sendKeys({ press: 'Enter' });
    }
    async function expectNoViolations() {
      finishAnimations(game);
      expect(await axeViolations(card.parentNode)).to.eql([]);
    }

    game.focus();
    await use('Play');
    await until(() => game.phase === 'playing');
    await server('fail', { pattern: '^PUT', kind: 'lost' });
    await finish(game);
    await until(() => said().includes('Your run is waiting'));
    await expectNoViolations();
    await server('mend');
    await until(() => part(card, 'form'));
    expect(said()).to.equal('Your rank: 1 You won: 10% off');
    expect(document.activeElement, 'the form takes no focus').to.equal(game);

    await until(() => part(card, 'code-withheld-button'));
    part(resultOf(game), 'code-withheld-button').focus();
    await use('Fill in your details to see the code');
    await until(() => focused().localName === 'input');
    await sendKeys({ type: 'Ada' });
    await sendKeys({ press: 'Tab' });
    // The browser lets this address through, and the server does not.
    await sendKeys({ type: 'ada@example' });
    await sendKeys({ press: 'Tab' });
    await sendKeys({ press: 'Space' });
    await use('Save');
    await until(() => focused().name === 'email');
    expect(focused().getAttribute('aria-invalid')).to.equal('true');
    expect(textOf(card.shadowRoot.querySelector('[role="alert"]'))).to.equal('Please check “E-mail”.');
    await expectNoViolations();
    await sendKeys({ press: 'End' });
    await sendKeys({ type: '.com' });
    await sendKeys({ press: 'Enter' });
    await hasFocus('heading');
    expect(said()).to.include('Saved.');
    expect(textOf(part(card, 'code'))).to.equal('007-A');
    await until(() => textOf(part(card, 'own-row')).includes('Ada'));

    await use('Your details');
    await until(() => focused().value === 'Ada');
    const values = [...part(card, 'form').querySelectorAll('input')].map(
      (input) => input.checked || input.value,
    );
    expect(values).to.eql(['Ada', 'ada@example.com', true]);
    await use('Cancel');
    await use('Delete my data');
    await hasFocus('cancel-button');
    await expectNoViolations();
    await sendKeys({ press: 'Enter' });
    await hasFocus('delete-button');
    part(card, 'heading').focus();
    await use('Watch the run in place 1');
    await until(() => game.phase === 'watching' && document.activeElement === game);
  });

  describe('assists', () => {
    const attributes = 'assists game-speed="60%" aim="tap"';

    /** The share of two seconds that passes in the game. */
    function paceOf(game) {
      const before = game.snapshot().time;
      clock.advance(2, 10);
      return (game.snapshot().time - before) / 2;
    }

    it('are all off where the contest forbids them, whatever the page offers', async () => {
      const extra = '<pause-overlay for="game" assists></pause-overlay>';
      const { game, box } = await openContest({}, { attributes, extra });
      await press(game, 'Controls');
      await until(() => part(game, 'controls-panel'));
      expect(parts(game, 'control')).to.eql([]);
      await sendKeys({ press: 'Escape' });
      await play(game);
      for (const [attribute, value] of Object.entries({ 'game-speed': '0.5', aim: 'tap' })) {
        const request = new CustomEvent('config-request', {
          bubbles: true,
          cancelable: true,
          detail: { attribute, value },
        });
        expect(box.querySelector('pause-overlay').dispatchEvent(request), attribute).to.equal(false);
      }
      expect(game.aim).to.equal('drag');
      expect(paceOf(game)).to.be.closeTo(1, 0.02);
    });

    it('are the player’s to choose where it allows them, and a slowed run counts', async () => {
      const { game, log } = await openContest({ assists: true });
      await press(game, 'Controls');
      await click(await until(() => button(game, 'Slower')));
      await sendKeys({ press: 'Escape' });
      await play(game);
      expect(paceOf(game)).to.be.closeTo(0.9, 0.02);
      await finish(game);
      expect((await until(() => log.of('contest-result')[0])).rank).to.equal(1);
    });
  });

  it('offers Beat this beside a run that was left in the middle, which can still be carried on', async () => {
    const { game, card, log } = await openContest();
    await server('enter', { name: 'Ada' });
    await play(game);
    clock.advance(1, 10);
    await sendKeys({ press: 'Escape' });
    await click(await until(() => part(game, 'menu-button')));
    await press(card, 'Refresh');
    await click(await until(() => part(card, 'watch-button')));
    await until(() => part(game, 'beat-this-button'));
    clock.advance(SECONDS + 1, 5);
    await sendKeys({ press: 'Escape' });
    await click(await until(() => part(game, 'carry-on-button')));
    await click(await until(() => part(game, 'resume-button')));
    await finish(game);
    await until(() => log.of('contest-result')[0]);
    await until(() => parts(card, 'row').length === 2);
    expect(textOf(part(card, 'tries'))).to.equal('Tries left today: 1');
  });

  it('keeps the page’s own lock, as the page last set it', async () => {
    const { game, card } = await openContest({}, { attributes: 'locked="Are you 18?"' });
    expect(textOf(part(game, 'locked'))).to.equal('Are you 18?');
    const { src } = card;
    card.src = src.replace('summer', 'winter');
    await until(() => textOf(part(game, 'locked')).startsWith('Opens'));
    game.locked = false;
    card.src = src;
    await until(() => button(game, 'Play'));
  });

  it('names an address that is not a contest’s', async () => {
    const log = logEvents();
    render('<game-contest src="play.shop.example/summer"></game-contest>');
    const { kind, attribute, message } = await until(() => log.of('game-error')[0]);
    expect([kind, attribute]).to.eql(['attribute', 'src']);
    expect(message).to.include('https://play.shop.example/v1/contests/summer');
  });
});
