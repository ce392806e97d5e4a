// <game-contest> on a shop's page, with the real server on another origin and a faulty network between them.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { it } from 'node:test';
import { signIn } from '../../server/test/support.js';
import { axeViolations, playUntilScore, settle } from './support/browser.js';
import { CARD, GAME, part, RESULT, withContest } from './support/contest.js';

const TICKETS = /^POST .*\/tickets$/;
const RUN = /^PUT /;

it('a German contest with uploaded codes is played on a phone, from another origin', (test) => {
  const contest = {
    title: 'Sommer <b>2027</b>',
    timeZone: 'Europe/Berlin',
    fields: [
      { name: 'email', type: 'email', label: 'E-Mail', required: true },
      { name: 'consent', type: 'checkbox', label: 'Ich bin einverstanden.', required: true },
    ],
  };
  return withContest(test, { contest, lang: 'de', viewport: { width: 390, height: 844 } }, async (shop) => {
    const { page, press, until, texts } = shop;
    await until(part(CARD, 'tries'), '2');
    assert.deepEqual(await texts(part(CARD, 'heading')), ['Sommer <b>2027</b>']);
    assert.deepEqual(await page.evaluate(() => Object.keys(localStorage)), []);

    await playUntilScore(page);
    await shop.finish();
    const score = await shop.game('score');
    assert.deepEqual(await shop.results(1), [{ score, rank: 1, code: null }]);
    await shop.until(part(CARD, 'form'));
    assert.deepEqual(await axeViolations(page), []);

    // The button on the result leads to the form, which the keyboard alone fills in.
    await press(part(RESULT, 'code-withheld-button'));
    for (const text of ['Jö <img src=x>', 'jo@example.com']) {
      await page.keyboard.type(text);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('Space');
    await page.keyboard.press('Enter');
    await until(part(RESULT, 'code'), '007-A');
    await until(part(CARD, 'own-row'), 'Jö <img src=x>');
    await press(part(CARD, 'copy-button'));
    await until(part(CARD, 'copy-button'), 'Kopiert');
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), '007-A');
    assert.deepEqual(await axeViolations(page), []);
    assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

    // The server's refusals are German too.
    await press(part(CARD, 'details-button'));
    await page.keyboard.type('x'.repeat(25));
    await page.keyboard.press('Enter');
    await until(part(CARD, 'error'), 'Zeichen');

    await press(part(CARD, 'delete-button'));
    await press(part(CARD, 'confirm-button'));
    await shop.untilGone(part(CARD, 'row'));
    await until(part(CARD, 'tries'), '1');
  });
});

it('a prize that was out of codes shows once more have been uploaded, even with no-storage', (test) =>
  withContest(test, { card: 'no-storage' }, async (shop) => {
    await shop.enter('Ada');
    await shop.enter('Bob');
    await shop.play();
    await shop.finish();
    assert.deepEqual(await shop.results(1), [{ score: 0, rank: 3, code: undefined }]);
    await shop.until(part(CARD, 'prize'), 'the codes have run out');
    await shop.admin('POST', '/contests/summer/prizes/any/codes', '007-C');
    await shop.press(part(CARD, 'refresh-button'));
    await shop.until(part(CARD, 'code'), '007-C');

    // With no prize on it, the result has its own way to the form.
    await shop.press(part(RESULT, 'details-button'));
    await shop.until(`${CARD} >>> input:focus`);
    assert.equal(await shop.saved(), null);
  }));

it('a lost ticket, a crash and a reload in mid-run cost nothing, even on the last try', (test) =>
  withContest(test, { contest: { triesPerDay: 1 } }, async (shop) => {
    const { page, network, press, until } = shop;
    network.fail(TICKETS, 'lost');
    await press(part(GAME, 'play-button'));
    await until(part(GAME, 'error'), 'cannot be reached');
    assert.equal(await shop.game('phase'), 'ready');

    network.mend();
    await page.reload();
    await shop.until(part(CARD, 'details-button'));
    // A crash says nothing to the page, so storage stays as it was.
    await shop.play(1);
    const stored = await page.evaluate(() => ({ ...localStorage }));
    await page.reload();
    await page.evaluate((items) => (localStorage.clear(), Object.assign(localStorage, items), true), stored);
    await page.reload();
    await shop.play(2);
    const { seed, ticks } = await page.$eval(GAME, (game) => game.replay());
    await page.reload();
    await until(part(GAME, 'locked'), 'No tries left');
    await press(part(GAME, 'carry-on-button'));
    await shop.until(`${GAME}:state(paused)`);
    const restored = await page.$eval(GAME, (game) => game.replay());
    assert.deepEqual([restored.seed, restored.ticks], [seed, ticks]);
    await press(part(GAME, 'resume-button'));
    await shop.finish();
    assert.deepEqual(await shop.results(1), [{ score: 0, rank: 1, code: '007-A' }]);
  }));

it('a ticket that has lapsed is neither played nor carried on', (test) =>
  withContest(test, { contest: { triesPerDay: 3 } }, async (shop) => {
    const { page, network, press, until } = shop;
    await shop.play(2);
    await page.keyboard.press('Escape');
    network.fail(TICKETS, 'lost');
    await press(part(GAME, 'restart-button'));
    await until(part(GAME, 'error'), 'cannot be reached');

    network.mend();
    shop.wait(2 * 3600);
    await page.reload();
    await until(part(CARD, 'tries'), '1');
    assert.equal(await shop.game('keepRun'), false);
    await shop.play();
    await shop.finish();
    assert.deepEqual(await shop.results(1), [{ score: 0, rank: 1, code: '007-A' }]);
  }));

it('a finished run outlasts a lost answer, a busy server, a stopped one and a reload', (test) =>
  withContest(test, {}, async (shop) => {
    const { page, network, press, until } = shop;
    await shop.play();
    network.fail(RUN, 'busy');
    await shop.finish();
    await until(part(RESULT, 'note'), 'is waiting');
    // Nobody presses anything: this is the element's own retry.
    network.fail(RUN, 'lost');
    await network.next(RUN);

    await shop.stop();
    await page.reload();
    await until(part(GAME, 'locked'), 'cannot be reached');
    await until(part(CARD, 'note'), 'is waiting');
    assert.deepEqual(await axeViolations(page), []);

    network.mend();
    await shop.restart();
    await page.evaluate(() => dispatchEvent(new Event('online')));
    assert.deepEqual(await shop.results(1), [{ score: 0, rank: 1, code: '007-A' }]);
    await until(part(CARD, 'tries'), '1');
    assert.deepEqual((await shop.saved()).runs, []);

    // A run that the server refuses for good is given up, with the server's words.
    await press(part(GAME, 'play-button'));
    await shop.until(`${GAME}:state(playing)`);
    shop.wait(3 * 3600);
    await shop.finish();
    await until(part(RESULT, 'error'), 'This run did not count. ');
    assert.deepEqual((await shop.saved()).runs, []);
    assert(
      (await shop.events('game-error')).some(
        ({ kind, reason }) => kind === 'contest' && reason === 'expired',
      ),
    );
  }));

it('a finished run outlasts a time-out, a proxy’s error page, coming too soon and a rate limit', (test) => {
  const extra = `<script>
    const requests = [];
    AbortSignal.timeout = () => requests[requests.push(new AbortController()) - 1].signal;
    const timeOut = () => requests.forEach((request) => request.abort());
  </script>`;
  return withContest(test, { extra, limits: { requestsPerMinute: 20 } }, async (shop) => {
    const { page, network, until } = shop;
    /** Has the run sent again now, until the page hears of that refusal. The run must still be there. */
    async function expectToOutlast(words) {
      const isHeard = async () =>
        (await shop.events('game-error')).some(({ message }) => words.test(message));
      while (!(await isHeard())) {
        await page.evaluate(() => dispatchEvent(new Event('online')));
        await settle(page);
      }
      await until(part(RESULT, 'note'), 'is waiting');
      assert.equal((await shop.saved()).runs.length, 1);
    }

    await shop.play();
    network.fail(RUN, 'slow');
    // The server's clock stands still, so to it the run is too soon.
    await Promise.all([network.next(RUN), page.evaluate(() => window.clock.advance(11, 10))]);
    await until(part(RESULT, 'note'), 'Checking your score');
    await page.evaluate('timeOut()');
    await expectToOutlast(/run gave no answer/);
    network.fail(RUN, 'gateway');
    await expectToOutlast(/run answered 404/);
    network.mend();
    await expectToOutlast(/run answered 425: too-soon/);
    await expectToOutlast(/run answered 429: rate-limit/);

    shop.wait(10);
    await shop.stop();
    await shop.restart();
    await shop.press(part(RESULT, 'retry-button'));
    assert.deepEqual(await shop.results(1), [{ score: 0, rank: 1, code: '007-A' }]);
  });
});

it('Play follows the opening, the turn of the day and the close, with no press', (test) => {
  const contest = { opens: '2027-06-03', closes: '2027-06-04', triesPerDay: 1, board: 'daily' };
  return withContest(test, { contest }, async (shop) => {
    const { page, network, until } = shop;
    /** Opens the page a moment before that midnight, finds Play so, and lets midnight come. */
    async function passMidnight(day, selector, text) {
      shop.clock.set(`${day}T23:59:59.700Z`);
      await page.reload();
      await until(selector, text);
      shop.wait(1);
    }

    network.fail(/summer$/, 'slow');
    await page.reload();
    await until(part(GAME, 'locked'), 'Loading the contest');
    assert.deepEqual(await shop.texts(part(GAME, 'picker')), []);
    network.mend();
    await passMidnight('2027-06-02', part(GAME, 'locked'), 'Opens');
    await shop.play();
    await shop.finish();
    await until(part(CARD, 'own-row'));

    await passMidnight('2027-06-03', part(GAME, 'locked'), 'No tries left');
    await until(part(GAME, 'play-button'));
    await shop.untilGone(part(CARD, 'row'));

    await passMidnight('2027-06-04', part(GAME, 'play-button'));
    await until(part(GAME, 'locked'), 'has ended');
    await until(part(CARD, 'code'), '007-A');
  });
});

it('Restart takes a try, and one that was given up while the server was slow is used next', (test) =>
  withContest(
    test,
    { contest: { triesPerDay: 3 }, extra: '<pause-overlay for="game"></pause-overlay>' },
    async (shop) => {
      const { page, network, press, until } = shop;
      const restart = async () => {
        await page.keyboard.press('Escape');
        await press(part('pause-overlay', 'restart-button'));
      };
      await shop.play(1);
      await restart();
      await until(part(CARD, 'tries'), '1');
      await shop.until(`${GAME}:state(playing)`);
      await shop.advance(1);

      network.fail(TICKETS, 'slow');
      await Promise.all([network.next(TICKETS), restart()]);
      await press(part('pause-overlay', 'resume-button'));
      network.mend();
      await shop.finish();
      await shop.results(1);

      await press(part(GAME, 'play-again-button'));
      await shop.until(`${GAME}:state(playing)`);
      await shop.finish();
      await shop.results(2);
      await until(part(GAME, 'locked'), 'No tries left');
      assert.equal(new Set((await shop.events('game-start')).map(({ seed }) => seed)).size, 3);
    },
  ));

it('only a run with a ticket is entered: not a watched one, nor one that the page starts', (test) =>
  withContest(
    test,
    { attributes: 'autostart assists game-speed="50%" seed="mine" lives="9"' },
    async (shop) => {
      const { page, network, press } = shop;
      await shop.enter('Ada');
      await page.reload();
      await press(part(CARD, 'watch-button'));
      await shop.until(`${GAME}:state(watching)`);
      await shop.advance(11);
      assert.equal((await shop.events('replay-end')).length, 1);
      assert.equal(network.count(RUN), 0);

      await press(part(GAME, 'beat-this-button'));
      await shop.until(`${GAME}:state(playing)`);
      await shop.finish();
      await shop.results(1);
      const [[watched], [played]] = [await shop.events('replay-start'), await shop.events('game-start')];
      assert.notEqual(played.seed, watched.seed);
      assert.deepEqual([await shop.game('assists'), await shop.game('gameSpeed')], [false, 1]);

      await page.$eval(GAME, (game) => game.start());
      assert.equal(await shop.game('phase'), 'ready');
      await page.evaluate(() => addEventListener('start-request', (event) => event.preventDefault()));
      await press(part(GAME, 'play-button'));
      await settle(page);
      assert.deepEqual([network.count(TICKETS), network.count(RUN)], [1, 1]);

      await page.$eval(CARD, (card) => card.remove());
      const attributes = await page.$eval(GAME, (game) => game.getAttributeNames().sort());
      assert.deepEqual(attributes, ['assists', 'autostart', 'game-speed', 'height', 'id', 'lives', 'seed']);
      assert.deepEqual([await shop.game('seed'), await shop.game('lives')], ['mine', 9]);
    },
  ));

it('a private link brings a player’s prizes, and keeps those of the one who was there', (test) =>
  withContest(test, {}, async (shop) => {
    const { page, press, until } = shop;
    await shop.play();
    await shop.finish();
    await shop.results(1);
    await press(part(CARD, 'link-button'));
    await until(`${CARD} >>> footer`, 'Copied');
    const link = await page.evaluate(() => navigator.clipboard.readText());

    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await shop.play();
    await shop.finish();
    await until(part(CARD, 'code'), '007-B');

    await page.goto('about:blank');
    await page.goto(link);
    await until(part(CARD, 'code'), '007-A');
    assert.equal(await page.evaluate(() => location.href), link.split('#')[0]);
    await press(part(CARD, 'switch-button'));
    await until(part(CARD, 'code'), '007-B');

    await page.goto(link.slice(0, -4));
    await until(part(CARD, 'error'), 'link does not work');
    await until(part(CARD, 'code'), '007-B');
    assert.equal((await shop.saved()).players.length, 2);
  }));

it('a run waits for its own player to sign in again', (test) =>
  withContest(test, { contest: { players: 'signed-in' } }, async (shop) => {
    const { page, network, until } = shop;
    const signInAs = async (sub, seconds) => {
      const token = await signIn({ sub, exp: shop.clock.now() / 1000 + seconds });
      await page.$eval(CARD, (card, jwt) => (card.token = jwt), token);
    };
    await until(part(GAME, 'locked'), 'Sign in');
    await signInAs('ada', 5);
    await shop.play();
    await shop.finish();
    await until(part(CARD, 'error'), 'Sign in again');

    await signInAs('bob', 600);
    await until(part(CARD, 'tries'), '2');
    assert.equal(network.count(RUN), 1);
    await signInAs('ada', 600);
    assert.deepEqual(await shop.results(1), [{ score: 0, rank: 1, code: '007-A' }]);
    assert.doesNotMatch(JSON.stringify(await shop.saved()), /eyJ/);
  }));

it('follows a game that is defined later or replaced, and another src', (test) =>
  withContest(test, { scripts: ['game-contest'] }, async (shop) => {
    const { page, press, until } = shop;
    await shop.until(part(CARD, 'tries'));
    await page.addScriptTag({ url: '/standalone/sling-shooter.js' });
    await shop.play(2);

    const { src } = await page.$eval(CARD, ({ src }) => ({ src }));
    await page.$eval(CARD, (card) => (card.src = card.src.replace('summer', 'winter')));
    await until(part(GAME, 'locked'), 'Opens');
    await page.$eval(CARD, (card, first) => (card.src = first), src);
    await shop.until(part(GAME, 'carry-on-button'));

    const replaceWith = (tag) =>
      page.$eval(
        '#game',
        (game, name) => game.replaceWith(Object.assign(document.createElement(name), { id: 'game' })),
        tag,
      );
    await page.addScriptTag({ url: '/standalone/whack-a-mole.js' });
    await replaceWith('whack-a-mole');
    await press(part('whack-a-mole', 'play-button'));
    await until(part('whack-a-mole', 'error'), 'could not be started');
    assert.equal(shop.network.count(TICKETS), 1);

    await replaceWith(GAME);
    await press(part(GAME, 'carry-on-button'));
    await press(part(GAME, 'resume-button'));
    await shop.finish();
    await until(part(RESULT, 'code'), '007-A');
  }));

it('two tabs are one player, and share their tries', (test) =>
  withContest(test, {}, async (shop) => {
    const other = await shop.openTab();
    await other.play();
    await other.finish();
    await other.results(1);
    await shop.page.bringToFront();
    await shop.until(part(CARD, 'code'), '007-A');
    await shop.play();
    await shop.finish();
    await shop.results(1);
    await other.page.bringToFront();
    await other.until(part(GAME, 'locked'), 'No tries left');
    await other.page.close();
    await shop.page.bringToFront();
  }));

it('works where storage is blocked, and asks for the board only once it is in sight', (test) => {
  const extra = `<div style="height: 200vh"></div>
    <script>Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })</script>`;
  return withContest(test, { extra, card: 'limit="1"' }, async (shop) => {
    const { page, network, until } = shop;
    await shop.enter('Ada');
    await shop.enter('Bob');
    await shop.play();
    await shop.finish();
    await until(part(RESULT, 'note'), 'Your rank: 3');
    await until(`${CARD} >>> footer`, 'will forget you');
    assert.equal(network.count(/board/), 0);

    await page.$eval(CARD, (card) => card.scrollIntoView());
    await until(part(CARD, 'row'), 'Ada');
    const rows = await page.$$eval(part(CARD, 'row'), (all) => all.map((row) => row.innerText.split('\n')));
    assert.deepEqual(rows, [
      ['1', 'Ada', '0'],
      ['3', 'Anonymous', 'You', '0'],
    ]);
  });
});

it('game-contest-1.json has its player, its open try and its waiting run restored', (test) =>
  withContest(test, {}, async (shop) => {
    const sample = JSON.parse(
      readFileSync(new URL('../fixtures/storage/game-contest-1.json', import.meta.url), 'utf8'),
    );
    const { page, network } = shop;
    // The server never issued these, so only what the page asks of it is checked.
    network.fail(/\/(me|run|tickets)$/, 'busy');
    await page.evaluate(
      (key, text) => localStorage.setItem(key, text),
      shop.storageKey,
      JSON.stringify(sample),
    );
    const sent = network.next(RUN);
    await page.reload();
    const [run] = sample.runs;
    const { url, headers, body } = await sent;
    assert.deepEqual(
      [url, headers.authorization, JSON.parse(body)],
      [`/v1/tickets/${run.ticket}/run`, `Bearer ${run.player}`, run.replay],
    );

    const asked = network.next(TICKETS);
    await shop.press(part(GAME, 'play-button'));
    assert.equal((await asked).headers['idempotency-key'], sample.tries[0].key);
    assert.equal(await shop.game('seed'), sample.tries[1].played.seed);
    assert.deepEqual(await shop.saved(), sample);
  }));
