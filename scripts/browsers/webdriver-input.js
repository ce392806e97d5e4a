/** @typedef {(method: string, path: string, body?: object) => Promise<any>} Send One WebDriver command. */
/** @typedef {{ button?: string }} ButtonOptions */

// https://w3c.github.io/webdriver/#keyboard-actions
/** @type {Record<string, string>} */
const NAMED_KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  PageUp: '\uE00E',
  PageDown: '\uE00F',
  End: '\uE010',
  Home: '\uE011',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Delete: '\uE017',
  Meta: '\uE03D',
};

/**
 * @param {string} type
 * @param {string} name
 */
function keyAction(type, name) {
  const value = NAMED_KEYS[name] ?? name;
  if ([...value].length !== 1) throw new Error(`Unknown key: "${name}"`);
  return { type, value };
}

/** @param {string} name */
function keystroke(name) {
  const actions = [keyAction('keyDown', name), keyAction('keyUp', name)];
  // WebKit's driver types a capital as a small letter unless Shift is down.
  return /^[A-Z]$/.test(name)
    ? [keyAction('keyDown', 'Shift'), ...actions, keyAction('keyUp', 'Shift')]
    : actions;
}

/**
 * @param {string} type
 * @param {ButtonOptions} [options]
 */
function buttonAction(type, { button = 'left' } = {}) {
  // A button left down would swallow the clicks of every later test in the file.
  if (button !== 'left')
    throw new Error(`WebKit's driver can press the ${button} button but not release it.`);
  return { type, button: 0 };
}

/**
 * Puppeteer's `mouse` and `keyboard` over WebDriver actions, so that the runner's commands work unchanged.
 * @param {Send} send
 */
export function webDriverInput(send) {
  /** @type {(type: string, ...actions: object[]) => Promise<void>} */
  const perform = (type, ...actions) => send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  let scrolled = { deltaX: 0, deltaY: 0 };
  let isDown = false;
  let position = { x: 0, y: 0 };

  /** @type {Pick<import('puppeteer-core').Mouse, 'move' | 'down' | 'up' | 'click' | 'reset' | 'wheel'>} */
  const mouse = {
    move(x, y) {
      position = { x, y };
      return perform('pointer', { type: 'pointerMove', ...position });
    },
    async down(options) {
      await perform('pointer', buttonAction('pointerDown', options));
      isDown = true;
    },
    async up(options) {
      await perform('pointer', buttonAction('pointerUp', options));
      isDown = false;
    },
    async click(x, y, options) {
      await mouse.move(x, y);
      await mouse.down(options);
      await mouse.up(options);
    },
    async reset() {
      if (isDown) await mouse.up();
      await mouse.move(0, 0);
    },
    wheel({ deltaX = 0, deltaY = 0 } = {}) {
      // WebKit's driver scrolls by the difference from the last deltas that it was given.
      scrolled = { deltaX: scrolled.deltaX + deltaX, deltaY: scrolled.deltaY + deltaY };
      return perform('wheel', { type: 'scroll', ...position, ...scrolled });
    },
  };

  /** @type {Record<string, (key: string) => Promise<void>>} */
  const keyboard = {
    down: (name) => perform('key', keyAction('keyDown', name)),
    up: (name) => perform('key', keyAction('keyUp', name)),
    press: (name) => perform('key', ...keystroke(name)),
    type: (text) => perform('key', ...[...text].flatMap(keystroke)),
  };

  return { mouse, keyboard };
}
