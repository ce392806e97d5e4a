import assert from 'node:assert/strict';
import { cpSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { before, describe, it } from 'node:test';
import { exhibits } from '../../scripts/entries.js';
import { elementsOf } from '../../scripts/manifest/read.js';
import { root } from '../../scripts/run.js';
import { startContest } from '../../server/test/support.js';
import { enter, turnTo } from './support/builder.js';
import { axeViolations, playUntilScore, settle, visit } from './support/browser.js';
import { sh, tarball } from './support/project.js';
import { serve } from './support/site.js';

const BASE = '/some/where/';
const declarations = elementsOf(JSON.parse(readFileSync(join(root, 'custom-elements.json'), 'utf8')));
const folder = mkdtempSync(join(dirname(tarball), 'site-'));

let site;
before(async () => {
  await sh(root, `node scripts/site.js "${join(folder, BASE)}"`);
  site = (await serve(folder)) + BASE;
});

const textOf = (page, selector) => page.$eval(selector, (element) => element.textContent);
const valueOf = (page, selector) => page.$eval(selector, (input) => input.value);
const fixSeed = (page) => page.$eval('sling-shooter', (game) => (game.seed = 'a'));
const accentOf = (page) =>
  page.$eval('sling-shooter >>> [part~="play-button"]', (button) => getComputedStyle(button).backgroundColor);

async function play(page, game) {
  await game.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));
  await settle(page);
  await (await game.waitForSelector('>>> [part~="play-button"]')).click();
  await page.waitForFunction((element) => element.phase === 'playing', { polling: 20 }, game);
}

async function assertFitsAndIsAccessible(page) {
  for (const [width, height] of [
    [320, 568],
    [1280, 720],
  ]) {
    await page.setViewport({ width, height });
    await settle(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
    assert.deepEqual(await axeViolations(page), []);
  }
}

describe('the front page, under a sub-path', () => {
  it('plays on the first screen of a small phone', () =>
    visit(site, async (page) => {
      await page.setViewport({ width: 320, height: 568 });
      assert(await page.$eval('sling-shooter', (game) => game.getBoundingClientRect().bottom <= innerHeight));
      await fixSeed(page);
      await playUntilScore(page);
    }));

  it('shows the other games, fits the screen and passes axe', () =>
    visit(site, async (page) => {
      await page.waitForFunction(() => !document.querySelector(':not(:defined)'), { polling: 20 });
      await assertFitsAndIsAccessible(page);
      const heights = await page.$$eval('.exhibit', (all) => all.map(({ offsetHeight }) => offsetHeight));
      assert(heights.length > 0 && Math.min(...heights) >= 300, String(heights));
    }));

  it('offers the daily run, and leads a challenge’s link to its own game', () => {
    const token = readFileSync(join(root, 'test/fixtures/tokens/jetpack-run-1.v1.txt'), 'utf8').trim();
    return visit(`${site}#challenge=${token}`, async (page) => {
      const note = () => document.querySelector('jetpack-run').shadowRoot?.querySelector('.note')?.innerText;
      assert.equal(
        await (await page.waitForFunction(note, { polling: 20 })).jsonValue(),
        'Score to beat: 421',
      );
      assert.equal(await page.$('sling-shooter >>> .note'), null);
      assert.match(await textOf(page, 'sling-shooter >>> [part~="picker"]'), /Daily/);
    });
  });

  it('has a challenge of its own, which can be raced and earns what the page says', () =>
    visit(site, async (page) => {
      const [, claimed] = /I scored ([\d,]+)/.exec(await textOf(page, '#challenge'));
      const game = await page.$('#jetpack-run jetpack-run');
      // The second press changes no hash.
      for (let press = 0; press < 2; press++) {
        await page.$eval('#challenge', (section) => section.scrollIntoView({ behavior: 'instant' }));
        await page.click('#challenge a');
        await page.waitForFunction(
          (element) => element.getBoundingClientRect().top >= 0 && document.activeElement === element,
          { polling: 20 },
          game,
        );
      }
      const note = await game.waitForSelector('>>> .note');
      assert.equal(await note.evaluate(({ innerText }) => innerText), `Score to beat: ${claimed}`);
      await play(page, game);
      assert.equal(await game.evaluate((element) => element.replay().seed), 'bot');
    }));

  it('shows a contest’s picture, and a configuration that the server takes', (test) =>
    visit(site, async (page) => {
      const sizes = await page.$eval('#contest img', async (image) => {
        image.scrollIntoView({ behavior: 'instant' });
        await image.decode();
        return [
          `${image.naturalWidth} ${image.naturalHeight}`,
          `${image.getAttribute('width')} ${image.getAttribute('height')}`,
        ];
      });
      assert.equal(sizes[0], sizes[1]);
      const { request } = await startContest(test, { config: await textOf(page, '#contest .yaml') });
      assert.equal((await request('GET', '/play/summer')).status, 200);
    }));

  it('plays the kit’s game, here and on its own page', () =>
    visit(site, async (page) => {
      for (const url of [site, await page.$eval('#kit a', ({ href }) => href)]) {
        await page.goto(url);
        const game = await page.waitForSelector('fruit-catch:defined');
        await play(page, game);
        assert(await game.evaluate((element) => (window.clock.advance(1), element.snapshot().time > 0)));
      }
    }));

  it('shows a game with none of its own pictures left', () =>
    visit(site, async (page) => {
      const given = await page.$eval('#pearl-diver jetpack-run', (game) =>
        [...game.attributes]
          .filter(({ name }) => name.startsWith('image-'))
          .map(({ name, value }) => [name, value]),
      );
      const { attributes } = declarations.find(({ tagName }) => tagName === 'jetpack-run');
      const unset = attributes
        .map(({ name }) => name)
        .filter((name) => name.startsWith('image-') && !given.some(([other]) => other === name));
      // Each member of these two families has a picture of its own.
      assert.deepEqual(unset, ['image-coin', 'image-power-up']);
      for (const [, url] of given) {
        assert(url.startsWith(site), url);
        assert.equal((await fetch(url)).status, 200, url);
      }
    }));

  it('themes the game, and shows the CSS that does it', () =>
    visit(site, async (page) => {
      await page.click('[value="Candy"]');
      assert.equal(await accentOf(page), 'rgb(176, 35, 90)');
      assert.match(await textOf(page, '#embed code'), /--game-accent: #b0235a;/);
    }));

  for (const path of ['', 'demo/playground/', 'demo/lobby/', 'demo/index.html', 'demo/404.html']) {
    it(`/${path} has something to press, and only links to what the site holds`, () =>
      visit(site + path, async (page) => {
        await page.waitForSelector('main >>> [part~="button"]');
        const links = await page.$$eval('[href]', (all) => all.map(({ href }) => href));
        for (const link of links) {
          assert(link.startsWith(site), link);
          assert.equal((await fetch(link)).status, 200, link);
        }
      }));
  }
});

describe('the playground', () => {
  const open = (tag, use, expected) =>
    visit(
      `${site}demo/playground/#${tag}`,
      async (page) => {
        await unfold(page);
        await use(page);
      },
      expected,
    );

  /** Turns to the rules, with every fold open. */
  async function unfold(page) {
    await turnTo(page, 'Rules');
    await page.$$eval('details', (all) => all.forEach((details) => (details.open = true)));
  }

  for (const { name: tag } of exhibits) {
    it(`has a control for every attribute and custom property of <${tag}>`, () =>
      open(tag, async (page) => {
        const { attributes, cssProperties } = declarations.find(({ tagName }) => tagName === tag);
        const named = await page.$$eval('[data-name]:has(input, select)', (all) =>
          all.map(({ dataset }) => dataset.name),
        );
        const missing = [...attributes, ...cssProperties].filter(({ name }) => !named.includes(name));
        assert.deepEqual(missing, []);
      }));
  }

  it('starts the lobby with its weather off', () =>
    open('arcade-lobby', async (page) => {
      assert.equal(await page.$eval('arcade-lobby', (lobby) => lobby.weatherProvider), 'none');
    }));

  it('sets an attribute with a slider, and shows how its group shares the rest', () =>
    open('sling-shooter', async (page) => {
      await page.focus('[data-name="circle-chance"] [type="range"]');
      await page.keyboard.press('ArrowRight');
      assert.match(await textOf(page, '#embed code'), /circle-chance="31%"/);
      assert.equal(await page.$eval('#sling-shooter-triangle-chance', (input) => input.placeholder), '69%');
    }));

  it('sets the controls’ attributes, with a slider that offers only the speeds there are', () =>
    open('sling-shooter', async (page) => {
      await page.$eval('[data-name="game-speed"]', (field) => (field.closest('details').open = true));
      await page.focus('[data-name="game-speed"] [type="range"]');
      await page.keyboard.press('Home');
      await page.select('#sling-shooter-aim', 'tap');
      await page.click('#sling-shooter-assists');
      await enter(page, '#sling-shooter-key-map', 'shoot: F');
      const code = await textOf(page, '#embed code');
      for (const text of ['game-speed="50%"', 'aim="tap"', 'assists', 'key-map="shoot: F"']) {
        assert(code.includes(text), code);
      }
      assert.equal(await page.$('.field .problem:not(:empty)'), null);
    }));

  it('fits the screen and passes axe', () => open('sling-shooter', assertFitsAndIsAccessible));

  it('logs events, and shows markup in them as text', () =>
    open(
      'sling-shooter',
      async (page) => {
        await enter(page, '#sling-shooter-lives', '<img src=x>');
        assert.match(await textOf(page, '#log'), /^game-error .*<img src=x>/);
        assert.match(await textOf(page, '.field .problem:not(:empty)'), /^lives="<img src=x>"/);
        assert.equal(await page.$('img[src="x"]'), null);
        await enter(page, '#sling-shooter-lives', '0');
        assert.equal(await page.$('.field .problem:not(:empty)'), null);
        await page.select('#sling-shooter-mode', 'arcade');
        await fixSeed(page);
        const score = await playUntilScore(page);
        assert.match(await textOf(page, '#log'), new RegExp(`score {[^}]*"score": ${score}\\b`));
      },
      /lives="<img/,
    ));

  it('follows the player’s own Mute button', () =>
    open('sling-shooter', async (page) => {
      await page.click('sling-shooter >>> [part~="mute-button"]');
      assert(await page.$eval('#sling-shooter-muted', (input) => input.checked));
    }));

  it('previews the size that is set, and says when the screen is too narrow for it', () =>
    open('sling-shooter', async (page) => {
      const size = () => page.$eval('sling-shooter', (game) => [game.offsetWidth, game.offsetHeight]);
      await page.setViewport({ width: 1280, height: 720 });
      await enter(page, '#sling-shooter-width', '700');
      await enter(page, '#sling-shooter-height', '500');
      assert.deepEqual([await size(), await textOf(page, '#narrowed')], [[700, 500], '']);

      await page.setViewport({ width: 390, height: 720 });
      await page.waitForSelector('#narrowed:not(:empty)');
      assert.match(await textOf(page, '#narrowed'), new RegExp(`^Shown at ${(await size()).join(' × ')},`));
      assert.match(await textOf(page, '#embed code'), /width="700"\s+height="500"/);

      await page.setViewport({ width: 1280, height: 720 });
      await enter(page, '#sling-shooter-width', ' ');
      await enter(page, '#sling-shooter-height', ' ');
      assert.equal(await page.$('sling-shooter[width], sling-shooter[height]'), null);
      assert.equal((await size())[0], 360);
    }));

  it('takes a pick on the title screen into the controls and the copy', () =>
    open('sling-shooter', async (page) => {
      await page.click('sling-shooter >>> [part~="choice"]:nth-child(2)');
      assert.equal(await valueOf(page, '#sling-shooter-mode'), 'arcade');
      assert.match(await textOf(page, '#embed code'), /mode="arcade"/);
      assert(await page.$('sling-shooter >>> [part~="play-button"]:focus'));
      await page.select('#sling-shooter-mode', '');
      assert.equal(await page.$eval('sling-shooter', ({ settings }) => settings.mode), 'classic');
    }));

  it('plays the rules that it shows, whatever was picked on the front page', () =>
    visit(site, async (page) => {
      await page.$eval('sling-shooter', (game) => game.removeAttribute('mode'));
      await page
        .locator('sling-shooter >>> [part~="choice"]:nth-child(3)')
        .setWaitForStableBoundingBox(false)
        .click();
      assert.match(await page.evaluate(() => Object.values(localStorage).join()), /daily/);
      await page.goto(`${site}demo/playground/`);
      await unfold(page);
      await enter(page, '#sling-shooter-lives', '7');
      await page.click('sling-shooter >>> [part~="play-button"]');
      await page.waitForSelector('sling-shooter:state(playing)');
      assert.match(await textOf(page, '#log'), /game-start {[^}]*"mode": "classic"[^}]*"lives": 7/);
      assert.doesNotMatch(await textOf(page, '#embed code'), /storage-key/);
    }));

  it('says which rules Daily ignores', () =>
    open(
      'sling-shooter',
      async (page) => {
        await enter(page, '#sling-shooter-lives', '7');
        await page.select('#sling-shooter-mode', 'daily');
        assert.equal(await textOf(page, '#sling-shooter-lives ~ .caution'), 'Daily ignores this.');
        await page.select('#sling-shooter-mode', 'arcade');
        assert.equal(await page.$('.caution:not(:empty)'), null);
      },
      /ignores lives/,
    ));

  it('makes the other chances give way to the one that moves', () =>
    open('sling-shooter', async (page) => {
      const colors = () =>
        Promise.all(['green', 'orange', 'red'].map((name) => valueOf(page, `#sling-shooter-${name}-chance`)));
      await enter(page, '#sling-shooter-green-chance', '60%');
      await enter(page, '#sling-shooter-orange-chance', '0,2');
      assert.deepEqual(await colors(), ['60%', '0,2', '']);
      await enter(page, '#sling-shooter-red-chance', '60');
      assert.deepEqual(await colors(), ['30%', '10%', '60']);
      await page.focus('[data-name="red-chance"] [type="range"]');
      await page.keyboard.press('End');
      assert.deepEqual(await colors(), ['0%', '0%', '100%']);
      await page.keyboard.press('Home');
      assert.deepEqual(await colors(), ['50%', '50%', '0%']);
      assert.equal(await page.$eval('sling-shooter', ({ settings }) => settings.greenChance), 0.5);
    }));

  it('drops a group’s error when another member corrects it', () =>
    open(
      'sling-shooter',
      async (page) => {
        await page.$eval(
          'sling-shooter',
          (game) => void Object.assign(game, { greenChance: 0.8, redChance: 0.8 }),
        );
        await page.waitForSelector('#sling-shooter-green-chance ~ .problem:not(:empty)');
        await enter(page, '#sling-shooter-red-chance', '10%');
        assert.equal(await page.$('.field .problem:not(:empty)'), null);
      },
      /adds up to 160%/,
    ));

  it('shows an error beside the HUD’s control until it is corrected', () =>
    open(
      'sling-shooter',
      async (page) => {
        await enter(page, '#score-hud-show', 'scroe');
        await page.waitForSelector('#score-hud-show ~ .problem:not(:empty)');
        await enter(page, '#score-hud-show', 'score');
        assert.equal(await page.$('.field .problem:not(:empty)'), null);
      },
      /scroe/,
    ));

  it('gives HTML that makes the same game on another page', async () => {
    const seed = `"it's" &amp; <b>`;
    const copy = join(folder, 'copy');
    await open('sling-shooter', async (page) => {
      await enter(page, '#sling-shooter-spawn-interval', '1500ms');
      await enter(page, '#sling-shooter-seed', seed);
      await enter(page, '#score-hud-for', 'game');
      await enter(page, '#pause-overlay-heading', 'Take five');
      await enter(page, '#size [name="width"]', '300');
      await turnTo(page, 'Colours');
      await page.click('[value="Candy"]');
      cpSync(join(root, 'dist/standalone'), copy, { recursive: true });
      writeFileSync(join(copy, 'index.html'), `<!doctype html>${await textOf(page, '#embed code')}`);
    });
    await visit(new URL('/copy/', site).href, async (page) => {
      const read = (game) => [
        game.seed,
        game.spawnInterval,
        game.offsetWidth,
        game.firstElementChild.heading,
      ];
      assert.deepEqual(await page.$eval('#game', read), [seed, 1.5, 300, 'Take five']);
      assert(await page.$('#game + score-hud[for="game"]'));
      assert.equal(await accentOf(page), 'rgb(176, 35, 90)');
    });
  });
});
