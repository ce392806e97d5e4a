// Runs in sandboxed.html. The test cannot reach into a frame without an origin, so this reports to it.
import { installClock } from '../support/clock.js';

const report = (type, fields) => parent.postMessage({ type, ...fields }, '*');
const query = new URLSearchParams(location.search);
const clock = installClock();
console.warn = () => {};

for (const type of ['config-request', 'game-over', 'game-error', 'error'])
  addEventListener(type, ({ detail, message }) => report(type, { detail: detail ?? { kind: message } }));
addEventListener('game-start', () => queueMicrotask(() => clock.advance(2)));

await import(query.get('entry'));
document.body.innerHTML = query.get('markup');
await clock.realFrame();

const buttons = {};
for (const button of document.body.firstChild.shadowRoot.querySelectorAll('button')) {
  const { left, top, width, height } = button.getBoundingClientRect();
  buttons[button.textContent.trim()] = [left + width / 2, top + height / 2].map(Math.round);
}
let throws = false;
try {
  void localStorage;
} catch {
  throws = true;
}
report('ready', { throws, buttons });
