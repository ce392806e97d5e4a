import { PRIZES, SETTINGS } from './terms.js';

const game = Object.assign(document.querySelector('sling-shooter'), SETTINGS);
const [prize, prizes] = ['prize', 'prizes'].map((id) => document.getElementById(id));

const element = (tag, textContent) => Object.assign(document.createElement(tag), { textContent });
for (const { score, percent } of PRIZES) {
  const label = score ? `${score.toLocaleString('en')} points` : 'Any score';
  prizes.append(element('dt', label), element('dd', `${percent}% off`));
}

const post = async (path, body) => (await fetch(path, { method: 'POST', body })).json();

async function fetchSeed() {
  try {
    game.seed = (await post('seed')).seed;
  } catch {
    throw new Error('The server could not be reached. Please try again.');
  }
}

// Play, Restart and Play again all wait for a seed from the server, and show the error if there is none.
game.addEventListener('start-request', (event) => event.waitUntil(fetchSeed()));

game.addEventListener('game-over', async ({ detail: { replay } }) => {
  prize.textContent = 'Checking your score…';
  const answer = await post(`claim?seed=${encodeURIComponent(replay.seed)}`, JSON.stringify(replay)).catch(
    () => ({
      message: 'The server could not be reached.',
    }),
  );
  prize.textContent = answer.ok
    ? `${answer.percent}% off with\n${answer.coupon}`
    : `No coupon. ${answer.message}`;
});
