// An emulated gamepad. No browser's driver has one, so this stands in for `navigator.getGamepads()`.
import { afterTest, clock, focused, nameOf, nextTask } from './game.js';

const BUTTONS = 'a b x y lb rb lt rt select start l3 r3 up down left right'.split(' ');

/** Connects a pad until the test ends. Its presses take frames of the test's clock. */
export function plugIn({ id = 'Xbox Controller', mapping = 'standard' } = {}) {
  const buttons = BUTTONS.map(() => ({ pressed: false }));
  const gamepad = { id, mapping, connected: true, buttons, axes: [0, 0, 0, 0] };
  const announce = (type) => dispatchEvent(Object.assign(new Event(type), { gamepad }));
  const pad = {
    /** How often the page has asked for it. */
    polls: 0,

    set(name, pressed) {
      buttons[BUTTONS.indexOf(name)].pressed = pressed;
    },

    tilt(x = 0, y = 0) {
      gamepad.axes.splice(0, 2, x, y);
    },

    /** Down for a frame, and up for the next. */
    tap(name) {
      for (const pressed of [true, false]) {
        pad.set(name, pressed);
        clock.frame();
      }
    },

    /** Taps each in turn, and lets the screen follow. */
    async press(...names) {
      for (const name of names) {
        pad.tap(name);
        await nextTask();
      }
    },

    /** Reaches a control by the direction pad alone, or throws. */
    async goTo(name) {
      const routes = new Map([[focused(), []]]);
      const start = focused();
      for (const [control, route] of routes) {
        if (nameOf(control) === name) {
          start.focus();
          return pad.press(...route);
        }
        for (const direction of ['down', 'up', 'right', 'left']) {
          control.focus();
          pad.tap(direction);
          if (!routes.has(focused())) routes.set(focused(), [...route, direction]);
        }
      }
      throw new Error(`"${name}" is not among ${[...routes.keys()].map(nameOf).join(', ')}.`);
    },

    async choose(name) {
      await pad.goTo(name);
      await pad.press('a');
    },

    unplug() {
      gamepad.connected = false;
      announce('gamepaddisconnected');
    },
  };
  navigator.getGamepads = () => {
    pad.polls++;
    return [null, gamepad.connected ? gamepad : null];
  };
  afterTest(() => delete navigator.getGamepads);
  announce('gamepadconnected');
  return pad;
}
