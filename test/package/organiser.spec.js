// The contest server's own pages, in a browser: the organiser's, and the one that it hosts for a contest.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { parse } from 'csv-parse/sync';
import { ADMIN_TOKEN, bodyOf, newFolder, signIn, startContest } from '../../server/test/support.js';
import { axeViolations, settle, visit } from './support/browser.js';
import { serve } from './support/site.js';

const PHONE = { width: 390, height: 844, isMobile: true, hasTouch: true };
const PATIENCE_MS = 30_000;
const SLING = { game: 'sling-shooter', settings: { mode: 'arcade', timeLimit: 60, lives: 0 } };
/** What the browser logs of a request that is refused. */
const REFUSED = /status of 4\d\d/;

const card = (part) => `game-contest >>> [part~="${part}"]`;

/** Waits for a match that holds the text, and gives it. Puppeteer's own wait needs frames, which are turned by hand. */
async function find(page, selector, text = '') {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const all = await page.$$(selector);
    const texts = await Promise.all(
      all.map((one) => one.evaluate(({ textContent }) => textContent.replace(/\s+/g, ' '))),
    );
    const found = all[texts.findIndex((one) => one.includes(text))];
    if (found) return found;
    assert(Date.now() < deadline, `${selector} has ${JSON.stringify(texts)}, and not "${text}".`);
    await settle(page);
  }
}

const press = async (page, text, within = '') => (await find(page, `${within} button`, text)).click();

async function signInAsOrganiser(page) {
  await (await find(page, '[name="token"]')).type(`${ADMIN_TOKEN}\n`);
  await find(page, '[name="search"]');
}

async function upload(page, bytes) {
  const path = join(newFolder(), 'codes.csv');
  writeFileSync(path, bytes);
  await (await find(page, '[type="file"]')).uploadFile(path);
}

/** Presses Export, and gives the file that the browser saves. */
async function exportFile(page) {
  const downloadPath = newFolder();
  const session = await page.browser().target().createCDPSession();
  const browserContextId = page.browserContext().id;
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    browserContextId,
    downloadPath,
    eventsEnabled: true,
  });
  const saved = new Promise((resolve) => {
    session.on('Browser.downloadProgress', ({ state }) => state === 'inProgress' || resolve());
  });
  await press(page, 'Export CSV');
  await saved;
  return readFileSync(join(downloadPath, 'summer.csv'));
}

async function assertUsable(page) {
  assert.deepEqual(await axeViolations(page), []);
  assert(
    await page.evaluate(() => document.documentElement.scrollWidth <= visualViewport.width),
    'It scrolls sideways.',
  );
}

it('a German contest with uploaded codes is played on a phone from another origin, and its winner is watched and exported', async (t) => {
  const site = newFolder();
  const shop = await serve(site);
  const contest = {
    ...SLING,
    title: 'Sommergrüße',
    timeZone: 'Europe/Berlin',
    triesPerDay: 3,
    prizes: [{ id: 'gold', score: 1, text: '20 % Rabatt' }],
    fields: [
      { name: 'email', type: 'email', label: 'E-Mail', required: true },
      { name: 'consent', type: 'checkbox', label: 'Ich möchte teilnehmen', required: true },
    ],
    origins: [shop],
  };
  const { url, clock } = await startContest(t, { contest });
  const scripts = ['locales/de', 'sling-shooter', 'game-contest'].map(
    (name) => `<script src="${url}/games/${name}.js"></script>`,
  );
  writeFileSync(
    join(site, 'index.html'),
    `<!doctype html><html lang="de"><meta name="viewport" content="width=device-width">${scripts.join('')}
    <sling-shooter id="game"></sling-shooter><game-contest for="game" src="${url}/v1/contests/summer"></game-contest>`,
  );

  async function play() {
    let score;
    await visit('about:blank', async (phone) => {
      await phone.setViewport(PHONE);
      await phone.goto(shop);
      await find(phone, card('tries'), 'Heute noch 3 Versuche');
      await (await find(phone, 'sling-shooter >>> [part~="play-button"]', 'Spielen')).tap();
      const game = await find(phone, 'sling-shooter:state(playing)');
      for (let shot = 0; shot < 100 && !score; shot++) {
        const finger = await phone.touchscreen.touchStart(188, 508);
        await finger.move(148 + (shot % 5) * 20, 590);
        await finger.end();
        score = await game.evaluate((element) => (window.clock.advance(0.5, 10), element.score));
      }
      clock.advance(61_000);
      score = await game.evaluate((element) => (window.clock.advance(60, 10), element.score));

      await (await find(phone, `${card('form')} [type="email"]`)).type('juergen@shop.example');
      await phone.type(`${card('form')} input`, 'Jürgen Groß');
      await phone.tap(`${card('form')} [type="checkbox"]`);
      await phone.tap(card('save-button'));
      await find(phone, card('code'), '007-GRÜN');
    });
    return score;
  }

  async function organise(page) {
    await signInAsOrganiser(page);
    // As a German Excel saves "CSV".
    await upload(page, Buffer.from('Code;Gültig bis\r\n007-GRÜN;30.06.2027\r\n008;30.06.2027\r\n', 'latin1'));
    await press(page, 'Upload', 'prize-stock form');
    await find(page, '[role="status"]', 'Added 2 codes.');

    const score = await play();
    await press(page, 'Refresh');
    await find(page, 'prize-stock', '1 code left');
    await find(page, 'board-panel tr', 'Jürgen Groß');
    await assertUsable(page);

    await page.click('board-panel .watch');
    const game = await find(page, 'dialog sling-shooter:state(watching)');
    assert.equal(await game.evaluate((element) => (window.clock.advance(61, 10), element.score)), score);
    assert.match(
      await page.$eval('dialog .tiles', ({ innerText }) => innerText),
      /Actions\/min\s+[1-9]\d*\s+Accuracy\s+[1-9]\d*%/,
    );
    await assertUsable(page);
    await press(page, 'Close', 'dialog');

    await page.select('[name="separator"]', 'semicolon');
    const [{ id, ...row }, ...others] = parse(await exportFile(page), {
      bom: true,
      columns: true,
      delimiter: ';',
    });
    const time = '2027-06-02T12:01:01+02:00';
    assert.deepEqual([id.length, others], [32, []]);
    assert.deepEqual(row, {
      ...{ rank: '1', name: 'Jürgen Groß', score: String(score), time, period: 'all' },
      ...{ email: 'juergen@shop.example', consent: 'yes', 'consent given': time },
      ...{ prizes: 'gold', codes: '007-GRÜN', draws: '' },
    });
  }
  await visit(`${url}/admin`, organise, REFUSED);
});

it('the organiser moderates, draws and erases on a phone, and is asked before what cannot be undone', async (t) => {
  const server = await startContest(t, { contest: { board: 'daily', fields: [{ name: 'note' }] } });
  const markup = '<img src=x><b>Ann</b>';
  for (let index = 0; index < 16; index++) {
    const player = await server.newPlayer();
    await player.play(index ? 1 : 2);
    await bodyOf(player.me('PATCH', { name: index ? `Player ${index}` : markup, fields: { note: markup } }));
  }
  const board = () => bodyOf(server.request('GET', '/v1/contests/summer/board'));

  async function organise(page) {
    await page.setViewport(PHONE);
    await (await find(page, '[name="token"]')).type('a guess\n');
    await find(page, '[role="alert"]', 'That is not the organiser’s token.');
    await page.click('[name="token"]', { count: 3 });
    await signInAsOrganiser(page);
    await page.reload();
    await press(page, 'Next');
    await find(page, 'board-panel', '16–16 of 16 players');
    await press(page, 'Previous');

    await press(page, markup);
    await find(page, 'dialog dd', markup);
    assert.equal(await page.$('main img, main b'), null);
    await assertUsable(page);
    await press(page, 'Hide name');
    await find(page, 'dialog h2', 'Name hidden');
    assert.equal((await board()).entries[0].name, null);
    await press(page, 'Ban', 'dialog');
    await find(page, 'board-panel', '1–15 of 15 players');
    await page.keyboard.press('Escape');
    await press(page, 'Banned players');
    await find(page, '.people', markup);

    await page.type('[name="search"]', 'player 12\n');
    await press(page, 'Player 12', '.people');
    await press(page, 'Erase…', 'dialog');
    await press(page, 'Cancel', '.question');
    assert.equal((await board()).total, 15);
    await press(page, 'Erase…', 'dialog');
    await press(page, 'Erase', '.question');
    await find(page, 'dialog h2', 'Erased');
    await page.keyboard.press('Escape');

    await press(page, 'Draw winners…');
    await press(page, 'Draw', '.question');
    await find(page, 'draws-panel', 'Drew 1 winner from 14 players.');
    await assertUsable(page);

    await press(page, 'Erase all personal data…');
    await press(page, 'Erase all', '.question');
    assert.equal((await board()).total, 14);
    await page.type('.question input', 'summer\n');
    await find(page, 'erase-panel', 'Erased 15 players.');
    await find(page, '.draw', 'Erased');

    await press(page, 'Sign out');
    await page.reload();
    await find(page, '[name="token"]');
  }
  await visit(`${server.url}/admin`, organise, REFUSED);
});

it('the hosted page plays in a shop’s frame as its signed-in customer, whose token can be renewed', async (t) => {
  const attributes = { style: '--game-accent: rgb(0, 128, 128)' };
  const server = await startContest(t, {
    contest: { ...SLING, players: 'signed-in', triesPerDay: 2, attributes },
  });
  const address = async (sub) => `${server.url}/play/summer?lang=de#token=${await signIn({ sub })}`;
  const site = newFolder();
  writeFileSync(
    join(site, 'index.html'),
    `<iframe src="${await address('ann')}" width="900" height="700"></iframe>`,
  );

  await visit(await serve(site), async (page) => {
    const frame = await (await page.$('iframe')).contentFrame();
    const tries = await find(frame, card('tries'), '2');
    assert.equal(
      await tries.evaluate((part) => getComputedStyle(part).getPropertyValue('--game-accent')),
      'rgb(0, 128, 128)',
    );
    assert.equal(await frame.evaluate(() => location.hash), '');
    await (await find(frame, 'sling-shooter >>> [part~="play-button"]', 'Spielen')).click();
    const game = await find(frame, 'sling-shooter:state(playing)');
    server.clock.advance(61_000);
    await game.evaluate(() => window.clock.advance(61, 10));
    await find(frame, card('own-row'));
    assert.equal((await bodyOf(server.admin('GET', '/contests/summer/players/ann'))).totalRuns, 1);
    assert.deepEqual(await axeViolations(frame), []);

    await page.$eval('iframe', (element, src) => (element.src = src), await address('bob'));
    await find(frame, card('tries'), '2');
    assert(await game.evaluate(({ isConnected }) => isConnected), 'The frame was loaded again.');
    await Promise.all([frame.waitForNavigation(), frame.evaluate(() => location.reload())]);
    await find(frame, card('tries'), '2');
  });
});
