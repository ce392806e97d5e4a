import { PRIZES, SETTINGS } from './terms.js';

const PREFIX = 'promotion:';
const TIME_OUT_MS = 10_000;
const LONGEST_PAUSE_MS = 60_000;

const game = Object.assign(document.querySelector('sling-shooter'), SETTINGS);
const [prize, prizes, coupons] = ['prize', 'prizes', 'coupons'].map((id) => document.getElementById(id));

const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
for (const { score, percent } of PRIZES) {
  const label = score ? `${score.toLocaleString('en')} points` : 'Any score';
  prizes.append(element('dt', label), element('dd', `${percent}% off`));
}

/** By seed: `{ replay }` until the server has answered, and then `{ answer }`. */
const claims = new Map();

function showCoupons() {
  const lines = [...claims.values()].flatMap(({ answer }) => {
    if (!answer) return 'A game is waiting to be checked.';
    return answer.ok ? `${answer.percent}% off with ${answer.coupon}` : [];
  });
  coupons.replaceChildren(...lines.map((line) => element('li', line)));
}

/** Each claim has a key of its own, so that two tabs cannot write over each other's. */
function keep(seed, claim) {
  claims.set(seed, claim);
  showCoupons();
  try {
    localStorage.setItem(PREFIX + seed, JSON.stringify(claim));
  } catch {
    // Where storage is blocked, a claim lasts as long as the page.
  }
}

function restore() {
  try {
    for (const [key, text] of Object.entries(localStorage)) {
      if (key.startsWith(PREFIX)) claims.set(key.slice(PREFIX.length), JSON.parse(text));
    }
  } catch {
    // Storage is blocked, so there is nothing to restore.
  }
}

/** The server's answer, or nothing if it gave none that is final. */
async function post(path, body) {
  try {
    const response = await fetch(path, { method: 'POST', body, signal: AbortSignal.timeout(TIME_OUT_MS) });
    return response.status >= 500 || response.status === 429 ? undefined : await response.json();
  } catch {
    return undefined;
  }
}

async function fetchSeed() {
  const answer = await post('seed');
  if (!answer?.seed) throw new Error('The server could not be reached. Please try again.');
  game.seed = answer.seed;
}

/** Sends a claim until it is answered. That is safe, since the same claim always gets the same coupon. */
async function send(replay) {
  const tell = (text) => {
    if (game.seed === replay.seed) prize.textContent = text;
  };
  tell('Checking your score…');
  for (let pause = 1000; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
    const answer = await post(`claim?seed=${encodeURIComponent(replay.seed)}`, JSON.stringify(replay));
    if (answer) {
      keep(replay.seed, { answer });
      tell(answer.ok ? `${answer.percent}% off with\n${answer.coupon}` : `No coupon. ${answer.message}`);
      return;
    }
    tell('The server has not answered yet. Your game is kept, and will be sent again.');
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

// Play, Restart and Play again all wait for a seed from the server, and show the error if there is none.
game.addEventListener('start-request', (event) => event.waitUntil(fetchSeed()));

game.addEventListener('game-over', ({ detail: { replay } }) => {
  keep(replay.seed, { replay });
  void send(replay);
});

restore();
showCoupons();
for (const { replay } of claims.values()) if (replay) void send(replay);
