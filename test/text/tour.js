// Takes an element through every screen at 320 px. It finds buttons by their parts, so it works in any language.
import { BOTS, noise } from '../../bench/bots.js';
import { createRun, packReplay } from '../../dist/headless.js';
import { replace } from '../host-page/support/spies.js';
import { gameIn, mountLobby, settle, tap } from '../lobby/support/lobby.js';
import { installWallClock, service } from '../lobby/support/weather.js';
import { click, clock, finishAnimations, mount, nextTask, part, parts, until } from '../support/game.js';

const SIZE = 'width="320" height="568"';
const IDLE = { every: 1, choose: () => undefined };

const second = await Promise.all(
  ['quest', 'rush', 'campaign', 'dash'].map((name) => import(`../../bench/modes/${name}.js`)),
);

/** Every mode, with a bot that plays it and the settings that its pause panel offers. */
export const MODES = [
  { tag: 'sling-shooter', mode: 'daily', bot: BOTS.sharp, controls: 'difficulty speedup-interval volume' },
  { tag: 'whack-a-mole', mode: 'classic', bot: IDLE, controls: 'spawn-interval standard-chance field-width' },
  { tag: 'sky-bombardier', mode: 'classic', bot: IDLE, controls: 'city spawn-interval pad' },
  { tag: 'jetpack-run', mode: 'classic', bot: IDLE, controls: 'run-speed width muted' },
  ...second.map(({ tag, mode, bots }) => ({ tag, mode, bot: bots.sharp, controls: 'mode volume' })),
];

/** A link's token for a bot's run. */
function record({ tag, mode, bot }, seconds) {
  const run = createRun(tag, { mode, seed: '2026-03-04' });
  const random = noise(mode);
  for (let time = 0; time < seconds; time += bot.every) {
    const action = bot.choose(run.snapshot(), random);
    if (action) run.act(action);
    run.step(Math.round(bot.every * 60));
  }
  run.end();
  return packReplay(run.replay());
}

/** Notes each text that is painted on a canvas from now on. */
export function watchCanvasTexts() {
  const painted = [];
  const { prototype } = OffscreenCanvasRenderingContext2D;
  const { fillText } = prototype;
  replace(prototype, 'fillText', function (text, x, y) {
    const { width } = this.measureText(text);
    const fits = width * Math.abs(this.getTransform().a) <= this.canvas.width;
    painted.push({ text, direction: this.direction, fits });
    fillText.call(this, text, x, y);
  });
  return painted;
}

/** Calls `visit` with the game and each screen's name. A bot's run is watched for that many `seconds`. */
export async function tourGame(played, { lang, seconds }, visit) {
  const { tag, mode, controls } = played;
  const modes =
    tag === 'sling-shooter'
      ? 'quest arcade daily classic'
      : `${second.find((one) => one.tag === tag).mode} classic`;
  const game = await mount(
    `<${tag} lang="${lang}" ${SIZE} modes="${mode} ${modes}" assists keep-run share-url="page" muted></${tag}>`,
  );
  const stop = async (screen, name) => {
    await until(() => part(game, name));
    await nextTask();
    finishAnimations(game);
    await visit(game, screen);
  };
  const push = async (name) => click(await until(() => part(game, `${name}-button`)));

  await stop('title', 'picker');
  await push('controls');
  await stop('controls', 'controls-panel');
  await push('done');
  await push('play');
  await until(() => game.phase === 'playing');
  clock.advance(1, 6);
  await stop('hint', 'hint');
  game.innerHTML = `<pause-overlay controls="${controls}"></pause-overlay>`;
  game.pause();
  await stop('pause', 'control');
  game.reset();
  await stop('carry on', 'carry-on-button');

  game.challenge = await record(played, seconds);
  await stop('challenge', 'challenge');
  await push('watch');
  await until(() => game.phase === 'watching');
  const painted = watchCanvasTexts();
  // It stops whenever a banner or the canvas has words that are new.
  const told = new Set();
  for (let frame = 0; frame < seconds * 6; frame++) {
    clock.frame(1000 / 6);
    await game.updateComplete;
    const texts = [...painted.splice(0).map(({ text }) => text), part(game, 'banner')?.textContent ?? ''];
    const news = texts.map((text) => text.replace(/\P{L}/gu, '')).filter((word) => word && !told.has(word));
    for (const word of news) told.add(word);
    if (news.length) {
      clock.frame(1000 / 6);
      await stop(`replay at ${frame}`, 'viewer');
    }
  }
  await stop('replay', 'viewer');
  await game.start();
  clock.advance(3, 6);
  await stop('race', 'score');
  game.end();
  await stop('result', 'game-over-panel');
  game.reset();
  game.challenge = game.challenge.slice(0, 50);
  await stop('refused replay', 'error');
  game.challenge = null;
  game.addEventListener('start-request', (event) => event.waitUntil(Promise.reject()), { once: true });
  await push('play');
  await stop('failed start', 'error');
  game.locked = true;
  await stop('locked', 'locked');
}

export async function tourLobby({ lang }, visit) {
  const wallClock = installWallClock();
  await service.reply({ readings: [null] }, { status: 500 });
  const lobby = await mountLobby(`lang="${lang}" ${SIZE} author-url="https://example.com/"
    games="sling-shooter whack-a-mole sky-bombardier jetpack-run"`);
  const stop = async (screen) => {
    await settle(lobby);
    await visit(lobby, screen);
  };
  const push = async (name) => tap(lobby, await until(() => part(lobby, `${name}-button`)));

  await stop('opening');
  await push('enter');
  await until(() => part(lobby, 'close-button'));
  await stop('introduction');
  await push('close');
  await push('scroll');
  await until(() => lobby.shadowRoot.querySelector('.card svg'));
  await stop('main');
  await wallClock.pass(2.5 * 3600);
  await until(() => lobby.shadowRoot.querySelector('.card em'));
  await tap(lobby, parts(lobby, 'weather-card').at(-1));
  await stop('old weather, and Undo');
  await push('settings');
  await stop('settings');
  await push('close');
  await tap(lobby, lobby.shadowRoot.querySelector('.cabinet[aria-current=true]'));
  const game = await until(() => gameIn(lobby));
  await clock.realFrame();
  await stop('game');
  await game.start();
  await push('back');
  await stop('question');
}

/** A contest server that is played by `fetch`. The organiser's own words are signs, which every language shares. */
function serveContest() {
  const prize = { id: 'small', text: '10%', code: '7731-2048' };
  const prizes = [
    { ...prize, score: 0, hasCode: true },
    { id: 'large', text: '25%', score: 12_000 },
  ];
  const now = '2026-03-04T12:00:00Z';
  const closes = '2026-09-28T00:00:00Z';
  const terms = {
    ...{ title: '2026', game: 'whack-a-mole', settings: {}, state: 'open', now, opens: closes, closes },
    ...{ board: 'weekly', triesPerDay: 3, players: 'anonymous', assists: false, prizes },
    ...{ termsUrl: 'https://example.com/', privacyUrl: 'https://example.com/' },
    fields: [{ name: 'email', type: 'email', label: '@', required: true }],
  };
  const me = { name: null, fields: {}, best: 1250, rank: 14, prizes: [prize], triesLeft: 2 };
  const answers = {
    spring: terms,
    board: { entries: [1, 2, 3].map((rank) => ({ rank, name: null, score: 36_000 / rank, run: 'a' })) },
    players: { token: 'q3Zt8LwX0bVn5RkYc2HsJd7MfPa1GeUo' },
    me,
    tickets: { ticket: 'a', seed: 'a', expires: closes, triesLeft: 2 },
    run: { score: 1250, best: 1250, rank: 14, prize },
  };
  replace(window, 'fetch', async (url) => {
    const answer = answers[new URL(url).pathname.split('/').at(-1)];
    return answer ? Response.json(answer) : Promise.reject(new TypeError('No answer'));
  });
  return { answers, terms, prize };
}

/** Visits both a contest's card and the game that it holds. */
export async function tourContest({ lang }, visit) {
  const { answers, terms, prize } = serveContest();
  const game = await mount(`<div lang="${lang}" style="display: flex; align-items: start">
    <whack-a-mole id="game" ${SIZE} muted></whack-a-mole>
    <game-contest for="game" src="/v1/contests/spring" style="width: 320px"></game-contest>
  </div>`);
  const card = game.nextElementSibling;
  const stop = async (element, screen, name) => {
    await until(() => part(element, name));
    await nextTask();
    finishAnimations(element);
    await visit(element, screen);
  };
  const push = async (name) => {
    await click(await until(() => part(card, `${name}-button`)));
    scrollTo(0, 0);
  };
  const refresh = async () => {
    dispatchEvent(new Event('online'));
    await clock.realFrame();
  };

  await stop(card, 'open', 'row');
  await click(part(game, 'play-button'));
  await until(() => game.phase === 'playing');
  clock.advance(1, 6);
  game.end();
  await stop(game, 'result', 'code');
  await stop(card, 'form', 'form');
  prize.code = null;
  await refresh();
  await stop(game, 'result without its code', 'code-withheld-button');
  await push('delete');
  await stop(card, 'question', 'confirm-button');
  await push('link');
  await stop(card, 'link', 'link');
  game.reset();
  terms.state = 'not-open';
  await refresh();
  await stop(game, 'not open', 'locked');
  terms.state = 'closed';
  answers.board.entries = [];
  answers.me = undefined;
  await refresh();
  await stop(card, 'closed and unreachable', 'retry-button');
}
