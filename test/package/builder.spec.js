// The builder, from a dropped picture to a folder that plays. site.spec.js has its controls for attributes.
import assert from 'node:assert/strict';
import { cpSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { strFromU8 } from 'fflate';
import { createServer } from 'vite';
import { games } from '../../scripts/entries.js';
import { root } from '../../scripts/run.js';
import { axeViolations, playUntilScore, settle, visit } from './support/browser.js';
import {
  colorAt,
  download,
  drop,
  enter,
  scratch,
  turnTo,
  writeFiles,
  writeFolder,
} from './support/builder.js';
import { sh } from './support/project.js';
import { serve } from './support/site.js';

const svg = (fill) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><rect width="9" height="9" fill="${fill}"/></svg>`;
const PNG = readFileSync(join(root, 'assets/projectile.png'));
const PLAY = '>>> [part~="play-button"]';

let builder;
before(async () => {
  const folder = scratch('builder');
  await sh(root, `node scripts/site.js "${join(folder, 'some/where')}"`);
  builder = `${await serve(folder)}/some/where/demo/playground/`;
});

const open = (hash, use, expected) =>
  visit(
    `${builder}#${hash}`,
    async (page) => {
      await page.waitForSelector('#controls .field');
      await use(page);
    },
    expected,
  );

const slot = (name) => `[data-slot="${name}"]`;
const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
const until = (page, condition, ...values) => page.waitForFunction(condition, { polling: 20 }, ...values);
const untilText = (page, selector, text) =>
  until(page, (where, what) => document.querySelector(where)?.textContent.includes(what), selector, text);
const filled = (page) => page.$$eval('.slot.set', (all) => all.map(({ dataset }) => dataset.slot).sort());
const fromDisk = ({ folder }) => pathToFileURL(join(folder, 'index.html')).href;
const picturesIn = ({ files }) => Object.keys(files).filter((name) => name.startsWith('images/'));

async function choose(page, name, files) {
  await (await page.$(`${slot(name)} [type="file"]`)).uploadFile(...writeFiles(files));
}

async function save(page) {
  await turnTo(page, 'Download');
  return download(page, '.save');
}

async function play(frame, tag) {
  await (await frame.waitForSelector(`${tag} ${PLAY}`)).click();
  await until(frame, (name) => document.querySelector(name).phase === 'playing', tag);
}

describe('the downloaded folder', () => {
  for (const { name: tag } of games) {
    it(`of <${tag}> plays from disk with its pictures, and fills the window`, () =>
      open(tag, async (page) => {
        await drop(page, 'h1', writeFiles({ 'backdrop.svg': svg('#123456'), 'logo.png': PNG }));
        await untilText(page, '.outcome', 'Placed 2 of 2');
        const zip = await save(page);
        assert.equal(zip.name, `${tag}.zip`);
        assert.deepEqual(
          Object.keys(zip.files).sort(),
          ['images/backdrop.svg', 'images/logo.png', 'index.html', 'licences.txt', `${tag}.js`].sort(),
        );
        assert.deepEqual(Buffer.from(zip.files['images/logo.png']), PNG);

        await page.setViewport({ width: 360, height: 640 });
        await page.goto(fromDisk(zip));
        await play(page, tag);
        await page.evaluate(() => window.clock.advance(0.1));
        assert.equal(await colorAt(page, 1, 200), '#123456');
        const sizes = (game) => [game.offsetWidth, game.offsetHeight, document.documentElement.scrollHeight];
        assert.deepEqual(await page.$eval(tag, sizes), [360, 640, 640]);
      }));
  }

  it('has the chosen language, as the preview does', () =>
    open('whack-a-mole', async (page) => {
      await turnTo(page, 'Words');
      await page.select('#language', 'de-CH');
      await until(page, () => document.querySelector('#text-play').placeholder === 'Spielen');
      assert.equal((await textOf(page, `whack-a-mole ${PLAY}`)).trim(), 'Spielen');
      const zip = await save(page);
      assert('locales/de.js' in zip.files);
      await page.goto(fromDisk(zip));
      await page.waitForSelector(`whack-a-mole ${PLAY}`);
      assert.equal((await textOf(page, `whack-a-mole ${PLAY}`)).trim(), 'Spielen');
      assert.equal(await page.title(), 'Hau den Maulwurf');
    }));

  it('has the colours, rules and words of the preview, and its maker’s text stays text', () =>
    open('sling-shooter', async (page) => {
      const title = `</title><img src=x onerror="alert('ü')"> &amp; 猫`;
      await turnTo(page, 'Colours');
      await enter(page, '#property--game-accent', 'E30613');
      await enter(page, '#property--game-font', `Bob's </style> 3`);
      await enter(page, '#property--game-text', 'navy');
      await turnTo(page, 'Rules');
      await page.select('#sling-shooter-mode', 'arcade');
      await enter(page, '#sling-shooter-lives', '7');
      await turnTo(page, 'Words');
      await page.select('#language', 'ar');
      await enter(page, '#text-title', title);
      await enter(page, '#text-play', 'العب');

      const describeGame = (game) => {
        const button = game.shadowRoot.querySelector('[part~="play-button"]');
        const { backgroundColor, borderTopColor, fontFamily, direction } = getComputedStyle(button);
        const { lang, mode, lives, messages } = game;
        const look = { backgroundColor, borderTopColor, fontFamily, direction };
        return { lang, mode, lives, messages, text: button.textContent.trim(), ...look };
      };
      const preview = await page.$eval('sling-shooter', describeGame);
      assert.deepEqual(
        [preview.lang, preview.lives, preview.text, preview.backgroundColor, preview.direction],
        ['ar', 7, 'العب', 'rgb(227, 6, 19)', 'rtl'],
      );
      await page.goto(fromDisk(await save(page)));
      await page.waitForSelector(`sling-shooter ${PLAY}`);
      assert.deepEqual(await page.$eval('sling-shooter', describeGame), preview);
      assert.equal(await page.title(), title);
      assert.equal(await page.$('img, [storage-key]'), null);
    }));

  it('fills a frame on another port, and the pasted listener hears its score', async () => {
    const [shopFolder, gameFolder] = [scratch('shop'), scratch('host')];
    const [shop, host] = await Promise.all([serve(shopFolder), serve(gameFolder)]);
    // Chromium on Linux has no Web Share, and warns of a frame that allows it.
    await open(
      'sling-shooter?mode=arcade&time-limit=60&seed=a',
      async (page) => {
        await enter(page, '#size [name="width"]', '420');
        await enter(page, '#size [name="height"]', '500');
        await turnTo(page, 'Download');
        assert.equal(await page.$('.listener:not([hidden])'), null);
        await enter(page, '#site-address', 'my shop');
        assert.match(await textOf(page, '.site .problem'), /^“my shop” is not a web address/);
        await enter(page, '#site-address', `${shop.replace('http://', '')}/offers?week=3`);
        await enter(page, '#folder-address', `${host}/game`);
        const { folder } = await download(page, '.save');
        cpSync(folder, join(gameFolder, 'game'), { recursive: true });
        const pasted = [await textOf(page, '.frame code'), await textOf(page, '.listener code')];
        writeFileSync(join(shopFolder, 'index.html'), `<!doctype html>${pasted.join('\n')}`);

        await page.goto(shop);
        await page.evaluate(() => (console.log = (...words) => (window.heard = words.join(' '))));
        const frame = await (await page.$('iframe')).contentFrame();
        await play(frame, 'sling-shooter');
        const size = await frame.$eval('sling-shooter', (game) => [game.offsetWidth, game.offsetHeight]);
        assert.deepEqual(size, [420, 500]);
        let score = 0;
        while (await frame.$('sling-shooter:state(playing)')) {
          await page.keyboard.press(' ');
          score = await frame.$eval('sling-shooter', (game) => (window.clock.advance(1, 10), game.score));
        }
        assert(score > 0);
        assert.equal(await (await until(page, () => window.heard)).jsonValue(), `Score: ${score}`);
      },
      /'web-share'/,
    );
  });

  it('can be seen to its result in the preview', () =>
    open('whack-a-mole?messages={"play-again":"Encore"}', async (page) => {
      await page.click('#screens .result');
      const button = await page.waitForSelector('whack-a-mole >>> [part~="play-again-button"]');
      assert.equal(await button.evaluate(({ textContent }) => textContent.trim()), 'Encore');
      await page.click('#screens .title');
      await page.waitForSelector(`whack-a-mole ${PLAY}`);
    }));

  it('gets a frame of the size that is asked for, on any screen', () =>
    open('jetpack-run', async (page) => {
      await page.setViewport({ width: 360, height: 640 });
      await untilText(page, '#narrowed', 'Shown at');
      assert.equal(await page.$eval('#size [name="width"]', (input) => input.value), '900');
      assert.match(await textOf(page, '.frame code'), /width="900"\s+height="500"/);
    }));

  it('is said to be out of date after a change, and to be silent after Mute', () =>
    open('whack-a-mole', async (page) => {
      await save(page);
      await untilText(page, '.download .status', 'Downloaded whack-a-mole.zip');
      await page.click('whack-a-mole >>> [part~="mute-button"]');
      await untilText(page, '.download .status', 'Download it again');
      assert.match(await textOf(page, '.download .caution'), /sound off/);
    }));

  it('is not made without its script', () =>
    open(
      'whack-a-mole',
      async (page) => {
        await turnTo(page, 'Download');
        await page.setOfflineMode(true);
        await page.click('.save');
        await untilText(page, '.download .failure', 'could not be fetched');
        await page.setOfflineMode(false);
        assert('whack-a-mole.js' in (await download(page, '.save')).files);
        assert.equal(await textOf(page, '.download .failure'), '');
      },
      /ERR_INTERNET_DISCONNECTED/,
    ));

  it('comes from the source under `npm start`', async (test) => {
    const server = await createServer({
      root,
      logLevel: 'error',
      cacheDir: scratch('vite'),
      server: { port: 0 },
    });
    test.after(() => server.close());
    await server.listen();
    await visit(
      `${server.resolvedUrls.local[0]}demo/playground/#sling-shooter?mode=arcade&seed=a`,
      async (page) => {
        const zip = await save(page);
        await page.goto(fromDisk(zip));
        await playUntilScore(page);
      },
      /Lit is in dev mode|scheduled an update/,
    );
  });
});

describe('pictures', () => {
  it('go to the slot that they are dropped on or chosen for, whatever their names', () =>
    open('sling-shooter', async (page) => {
      await drop(page, slot('enemy'), writeFiles({ 'logo.png': PNG }));
      await untilText(page, `${slot('enemy')} .file`, 'logo.png');
      assert.equal(await textOf(page, `${slot('enemy-red-circle')} .file`), 'Same as Enemy');

      await page.focus(`${slot('logo')} [type="file"]`);
      const opening = page.waitForFileChooser();
      // Keys take another way into the page, and could get there before it has been told to hold the chooser.
      await page.evaluate(() => undefined);
      await page.keyboard.press('Space');
      const chooser = await opening;
      await chooser.accept(writeFiles({ 'Лого #1 <b>50%?.png': svg('red') }));
      await untilText(page, `${slot('logo')} .file`, 'Лого #1 <b>50%?.png');
      await choose(page, 'backdrop', { 写真: PNG });
      await untilText(page, `${slot('backdrop')} .file`, '写真');

      const zip = await save(page);
      assert.deepEqual(picturesIn(zip).sort(), [
        'images/backdrop.png',
        'images/enemy.png',
        'images/logo.svg',
      ]);
      // A picture that failed to load would be a warning.
      await page.goto(fromDisk(zip));
      await play(page, 'sling-shooter');
    }));

  it('in a dropped folder fill the slots whose names they have, and the rest are named', () =>
    open('sling-shooter', async (page) => {
      const folder = writeFolder({
        'Image-Logo.PNG': PNG,
        'cast/Enemy_Red circle.svg': svg('red'),
        'cast/.DS_Store': 'clutter',
        'holiday.png': PNG,
        'boss.png': 'not a picture',
      });
      await drop(page, slot('backdrop'), [folder]);
      await untilText(page, '.outcome', 'Placed 2 of 4');
      assert.deepEqual(await filled(page), ['enemy-red-circle', 'logo']);
      assert.match(await textOf(page, '.outcome'), /“boss.png” is not a picture.*named like “holiday.png”\./);
    }));

  it('that cannot be used are refused with the cause, and the last one stays', () =>
    open('jetpack-run', async (page) => {
      await choose(page, 'hero', { 'good.png': PNG });
      await untilText(page, `${slot('hero')} .file`, 'good.png');
      const [text, empty, huge] = writeFiles({ 'brief.pdf': '%PDF-1.7', 'empty.png': '', 'huge.png': PNG });
      truncateSync(huge, 90_000_000);
      for (const [file, message] of [
        [text, '“brief.pdf” is not a picture'],
        [empty, '“empty.png” is empty'],
        [huge, '“huge.png” is 90 MB, and the limit is 40 MB'],
      ]) {
        await drop(page, slot('hero'), [file]);
        await untilText(page, `${slot('hero')} .problem`, message);
      }
      assert.deepEqual(Buffer.from((await save(page)).files['images/hero.png']), PNG);
    }));

  it('that are very large are scaled down', () =>
    open('jetpack-run', async (page) => {
      const photo = await page.evaluate(() => {
        const canvas = Object.assign(document.createElement('canvas'), { width: 6000, height: 3000 });
        canvas.getContext('2d').fillRect(0, 0, 6000, 3000);
        return canvas.toDataURL('image/jpeg').split(',')[1];
      });
      await choose(page, 'backdrop', { 'IMG_0001.JPG': Buffer.from(photo, 'base64') });
      await untilText(page, `${slot('backdrop')} .caution`, 'Scaled down to 2048 × 1024');
      const { folder } = await save(page);
      await page.goto(pathToFileURL(join(folder, 'images/backdrop.jpg')).href);
      assert.equal(await page.$eval('img', (image) => image.naturalWidth), 2048);
    }));

  it('can be removed, and decoration can be left out', () =>
    open('whack-a-mole', async (page) => {
      await drop(page, 'h1', writeFiles({ 'logo.png': PNG, 'mole.png': PNG, 'backdrop.png': PNG }));
      await untilText(page, '.outcome', 'Placed 3 of 3');
      assert.equal(await page.$(`${slot('mole')} .none:not([hidden])`), null);
      await page.click(`${slot('backdrop')} [type="checkbox"]`);
      await page.click(`${slot('logo')} .remove`);
      await page.waitForSelector('whack-a-mole:not([image-logo])');
      await page.reload();
      const zip = await save(page);
      assert.deepEqual(picturesIn(zip), ['images/mole.png']);
      assert.match(strFromU8(zip.files['index.html']), /image-backdrop="none"/);
    }));

  it('of our own come as templates, which fill every slot when dropped back', () =>
    open('whack-a-mole', async (page) => {
      const { folder } = await download(page, '.templates');
      await drop(page, 'h1', [folder]);
      await untilText(page, '.outcome', 'Placed');
      assert.equal(await page.$('.slot:not(.set), .outcome .problem'), null);
    }));

  it('still work where the browser stores nothing, and the page says so', () =>
    open('whack-a-mole', async (page) => {
      await page.evaluateOnNewDocument(() => {
        indexedDB.open = () => {
          throw new DOMException('Blocked', 'SecurityError');
        };
      });
      await page.reload();
      await page.waitForSelector('.unkept', { visible: true });
      await choose(page, 'mole', { 'cat.png': PNG });
      await untilText(page, `${slot('mole')} .file`, 'cat.png');
      assert.deepEqual(picturesIn(await save(page)), ['images/mole.png']);
    }));
});

describe('the address', () => {
  const embedOf = (page) => textOf(page, '#embed code');

  async function untilShown(page, tag, html) {
    await page.waitForSelector(`#box ${tag}`);
    await settle(page);
    assert.equal(await embedOf(page), html);
  }

  it('keeps the game through a reload, Back and a link, which carries no pictures', () =>
    open('jetpack-run?score-hud.show=score&box=600x400', async (page) => {
      await choose(page, 'hero', { 'cat.png': PNG });
      await untilText(page, `${slot('hero')} .file`, 'cat.png');
      await turnTo(page, 'Colours');
      await page.click('[value="Mint"]');
      await turnTo(page, 'Words');
      await enter(page, '#text-play', 'Go? 100% & #1 +');
      await until(page, () => location.hash.includes('messages'));
      const html = await embedOf(page);
      assert.match(html, /image-hero="images\/hero.png"[^]*height="400"[^]*show="score"[^]*#ff8a4c/);

      await page.reload();
      await untilShown(page, 'jetpack-run', html);
      await page.click('#elements [value="Whack-a-Mole"]');
      await page.waitForSelector('#box whack-a-mole');
      assert.doesNotMatch(await embedOf(page), /image-|messages|--game/);
      await page.goBack();
      await untilShown(page, 'jetpack-run', html);
      await page.click('#elements [value="Whack-a-Mole"]');
      await page.waitForSelector('#box whack-a-mole');
      await page.click('#elements [value="Jetpack Run"]');
      await untilShown(page, 'jetpack-run', html);

      const link = await textOf(page, '.link code');
      assert.equal(link, page.url());
      await visit(link, (other) => untilShown(other, 'jetpack-run', html.replace(/ *image-hero.*\n/, '')));
    }));

  it('gives the game only what the builder could have set', () =>
    open(
      'sling-shooter?onclick=alert(1)&image-enemy=/other.png&--game-accent=url(/x)&--game-x=red&lang=!&lives=4',
      async (page) => {
        const names = await page.$eval('sling-shooter', (game) => game.getAttributeNames().sort());
        assert.deepEqual(names, ['lang', 'lives', 'storage-key']);
        assert.doesNotMatch(await embedOf(page), /--game/);
      },
    ));

  it('is cleared by Start again, with the pictures, once that is confirmed', () =>
    open('whack-a-mole?difficulty=hard', async (page) => {
      await choose(page, 'mole', { 'cat.png': PNG });
      await untilText(page, `${slot('mole')} .file`, 'cat.png');
      page.once('dialog', (dialog) => dialog.dismiss());
      await page.click('#defaults');
      assert(await page.$('whack-a-mole[difficulty][image-mole]'));
      page.once('dialog', (dialog) => dialog.accept());
      await page.click('#defaults');
      await page.waitForSelector('whack-a-mole:not([difficulty])');
      await page.reload();
      await page.waitForSelector('whack-a-mole:not([difficulty], [image-mole])');
    }));
});

it('every step of the builder fits a small phone, and passes axe', () =>
  open('whack-a-mole?post-to=https://shop.example', async (page) => {
    await page.setViewport({ width: 320, height: 568 });
    for (const step of ['Pictures', 'Colours', 'Words', 'Download']) {
      await turnTo(page, step);
      const overflow = (element) => element.scrollWidth - element.clientWidth;
      assert.deepEqual([await page.$eval('html', overflow), await page.$eval('#controls', overflow)], [0, 0]);
      assert.deepEqual(await axeViolations(page), [], step);
    }
  }));
