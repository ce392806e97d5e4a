// Runs the code blocks of the README and docs/, as they are written, against the packed tarball.
import assert from 'node:assert/strict';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { before, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { jsmin } from 'jsmin';
import { elements, games } from '../../scripts/entries.js';
import { elementsOf } from '../../scripts/manifest/read.js';
import { startContest } from '../../server/test/support.js';
import { startService } from '../contest/support/service.js';
import { settle, visit } from './support/browser.js';
import { belongsToApp, snippets } from './support/manual.js';
import { sh, tarball } from './support/project.js';
import { serve } from './support/site.js';

const GAMES = games.map(({ name }) => name).join();
const folder = mkdtempSync(join(dirname(tarball), 'snippets-'));
const installed = join(folder, 'node_modules/sling-shooter');

let origin;
let written = 0;

before(async () => {
  await sh(folder, `tar -xzf "${tarball}"`);
  mkdirSync(dirname(installed));
  renameSync(join(folder, 'package'), installed);
  // The files that the snippets expect beside their page.
  cpSync(join(installed, 'dist/standalone'), folder, { recursive: true });
  cpSync(join(installed, 'dist/placeholder.css'), join(folder, 'placeholder.css'));
  cpSync(join(installed, 'assets'), join(folder, 'images/halloween'), { recursive: true });
  cpSync(join(installed, 'dist/art/sling-shooter/projectile.svg'), join(folder, 'logo.svg'));
  for (const picture of ['mascot.png', 'beach.jpg', 'balloon.png', 'kite.png']) {
    cpSync(join(installed, 'assets/projectile.png'), join(folder, picture));
  }
  cpSync(join(folder, 'logo.svg'), join(folder, 'cap.svg'));
  origin = await serve(folder);
});

function write(extension, text) {
  const name = `snippet-${++written}.${extension}`;
  writeFileSync(join(folder, name), text);
  return name;
}

/** Opens a page that holds the HTML, and the scripts of its tags unless it brings its own. */
function show(html, use) {
  const missing = html.includes('<script src')
    ? []
    : elements.filter(({ name }) => html.includes(`<${name}`));
  const scripts = missing.map(({ name }) => `<script src="${name}.js"></script>`).join('');
  return visit(`${origin}/${write('html', `<!doctype html>${scripts}${html}`)}`, async (page) => {
    await settle(page);
    await use(page);
  });
}

/** Presses Play, and lets the run go on for long enough to end an idle arcade game, so that listeners run too. */
async function playGame(page, game, seconds = 20) {
  await game.scrollIntoView();
  await (await game.waitForSelector('>>> [part~="play-button"]', { visible: true })).click();
  await page.waitForFunction((element) => element.phase === 'playing', { polling: 20 }, game);
  assert(
    await game.evaluate(
      (element, length) => (window.clock.advance(length, 4), element.snapshot().time > 0),
      seconds,
    ),
  );
}

const findOpenGame = (lobby, games) =>
  [lobby, lobby.shadowRoot]
    .flatMap((root) => [...root.querySelectorAll(games)])
    .find((game) => game.offsetWidth);

/** Enters with the weather off, closes the introduction and plays the first cabinet. */
async function playLobby(page, lobby) {
  const press = (part) =>
    page.locator(`arcade-lobby >>> [part~="${part}"]`).setWaitForStableBoundingBox(false).click();
  await lobby.evaluate((element) => (element.weatherProvider = 'none'));
  await press('enter-button');
  await press('close-button');
  await page.waitForSelector('arcade-lobby >>> [part~="introduction-panel"]', { hidden: true });
  await lobby.focus();
  await page.keyboard.press('Enter');
  await playGame(page, await page.waitForFunction(findOpenGame, { polling: 20 }, lobby, GAMES));
}

const runHtml = (code) =>
  show(code, async (page) => {
    const lobby = await page.$('arcade-lobby');
    const shown = lobby ? [] : await page.$$(GAMES);
    assert(lobby || shown.length > 0, 'The snippet shows no game.');
    if (lobby) await playLobby(page, lobby);
    for (const game of shown) await playGame(page, game);
    assert.equal(await page.$(':not(:defined)'), null);
  });

/** Frames the manual's own `post-to` snippet from a second origin, plays it, and presses the parent's button. */
async function runParentPage(code) {
  const framed = snippets.find((snippet) => snippet.code.includes('post-to=')).code;
  const script = '<script src="sling-shooter.js"></script>';
  writeFileSync(join(folder, 'game.html'), script + framed.replace('https://shop.example', origin));
  await show(code.replaceAll('https://games.example', await serve(folder)), async (page) => {
    const frame = await (await page.$('iframe')).contentFrame();
    await playGame(frame, await frame.waitForSelector('sling-shooter'), 1);
    await page.click('button');
    await page.waitForFunction(() => document.querySelector('output').value === '0 points', { polling: 20 });
  });
}

/** Puts a real server in the place of the one that the snippet names. */
async function runContestPage(code, test) {
  const { src, network } = await startService(test, { origin });
  await show(code.replace('https://play.shop.example/v1/contests/summer', src), async (page) => {
    await playGame(page, await page.$(GAMES), 1);
    assert.equal(network.count(/tickets$/), 1);
  });
}

function runCss(code) {
  const { tagName, cssParts, cssProperties } = elementsOf(
    JSON.parse(readFileSync(join(installed, 'custom-elements.json'), 'utf8')),
  ).find((element) => new RegExp(`^${element.tagName}\\b`, 'm').test(code));
  const known = [...cssParts, ...cssProperties].map(({ name }) => name);
  const unknown = (code.match(/--[\w-]+|(?<=::part\()[\w-]+/g) ?? []).filter((name) => !known.includes(name));
  assert.deepEqual(unknown, []);
  return show(`<style>${code}</style><${tagName}></${tagName}>`, async (page) => {
    assert.equal(await page.$eval('style', ({ sheet }) => sheet.cssRules.length), code.match(/^}/gm).length);
  });
}

/** The names that page scripts take as given. */
const PAGE = `<sling-shooter id="game"></sling-shooter><script>const fetchSeed = async () => 'issued';</script>`;

const runPageScript = (code) =>
  show(`${PAGE}<script type="module">${code}</script>`, async (page) => {
    await page.click('#game >>> [part~="play-button"]');
    await page.waitForSelector('#game:state(playing)');
    assert.equal(await page.$eval('#game', (game) => game.seed), code.includes('fetchSeed') ? 'issued' : '');
  });

/** The names that server scripts take as given: an honest run of the promotion that the manual describes. */
const SERVER = `import * as headless from 'sling-shooter/headless';
const issuedSeed = 'issued';
const played = headless.createRun('sling-shooter', { seed: issuedSeed, mode: 'arcade', timeLimit: 60 });
played.step(3600);
const body = JSON.stringify(played.replay());`;

async function runServerScript(code) {
  const result = code.includes('const verdict') ? 'verdict.ok' : 'run.snapshot().phase === "over"';
  const file = write('mjs', `${SERVER}\n${code}\nexport const succeeded = ${result};`);
  assert.equal((await import(pathToFileURL(join(folder, file)))).succeeded, true);
}

async function runJson(code) {
  const sample = JSON.parse(code);
  if ('actions' in sample) {
    const { createRun } = await import(pathToFileURL(join(installed, 'dist/headless.js')));
    const run = createRun(sample.game, { seed: sample.seed, ...sample.settings });
    for (const { tick, ...action } of sample.actions) {
      run.step(tick - Math.round(run.snapshot().time * 60));
      run.act(action);
    }
    run.step(Infinity);
    // The manual shortens the settings.
    assert.deepEqual({ ...run.replay(), settings: sample.settings }, sample);
  } else if ('best' in sample) {
    const store = `localStorage.setItem('sling-shooter:sling-shooter:default', ${JSON.stringify(code)})`;
    await show(`<script>${store}</script><sling-shooter></sling-shooter>`, async (page) => {
      const shown = await page.$eval('sling-shooter >>> [part~="title-best"]', (best) => best.textContent);
      assert.equal(Number(shown.replace(/\D/g, '')), Object.values(sample.best)[0]);
    });
  } else assert.fail('Nothing reads this kind of JSON yet.');
}

/** A contest server starts with it, and hosts its page. */
async function runYaml(config, test) {
  const { request } = await startContest(test, { config });
  assert.equal((await request('GET', '/play/summer')).status, 200);
}

const RUNNERS = {
  html(code, test) {
    if (code.includes('<game-contest')) return runContestPage(code, test);
    return code.includes('postMessage') ? runParentPage(code) : runHtml(code);
  },
  yaml: runYaml,
  css: runCss,
  json: runJson,
  js: (code) => (code.includes('sling-shooter/headless') ? runServerScript(code) : runPageScript(code)),
};

// manual.node.test.js checks the commands, and ties the apps' code to the apps. editors.spec.js uses the settings.
for (const { place, language, code } of snippets.filter(
  (item) => item.language !== 'sh' && !belongsToApp(item) && !item.code.includes('customData'),
)) {
  it(`${place} (${language}) works as written`, (test) => {
    assert(language in RUNNERS, `Nothing runs ${language} yet.`);
    return RUNNERS[language](code, test);
  });
}

/** Opens the README's first snippet from disk, where nothing names an encoding, and plays it until time is up. */
function playReadme(script) {
  const html = snippets[0].code.replace('sling-shooter.js', script);
  return visit(pathToFileURL(join(folder, write('html', html))).href, async (page) => {
    assert.notEqual(await page.evaluate(() => document.characterSet), 'UTF-8');
    const game = await page.$('sling-shooter');
    await game.evaluate((element) => Object.assign(element, { mode: 'arcade', timeLimit: 1 }));
    await (await game.waitForSelector('>>> [part~="picker"] :last-child')).click();
    await playGame(page, game);
    const panel = await game.waitForSelector('>>> [part~="game-over-panel"]');
    assert.match(await panel.evaluate(({ textContent }) => textContent), /Time’s up!/);
    assert.equal(await game.evaluate(({ settings }) => settings.difficulty), 'hard');
  });
}

it('the README’s snippet reads right in a page that names no encoding', () => playReadme('sling-shooter.js'));

it('the README’s snippet works after a CMS has run JSMin on the script', () =>
  playReadme(write('js', jsmin(readFileSync(join(folder, 'sling-shooter.js'), 'utf8')))));
