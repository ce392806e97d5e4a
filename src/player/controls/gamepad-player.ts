// A game's side of the gamepad. It is downloaded when there is one.
import { GO_BACK } from '../../element/tags.js';
import type { ReadPads } from '../../gamepad/arrival.js';
import { Menus } from '../../gamepad/menus.js';
import { Poller, type Poll } from '../../gamepad/poller.js';
import { DIRECTIONS, heldIn, isDirection, legendOf } from '../../gamepad/reading.js';
import type { GamepadButtonName } from '../../input/inputs.js';
import type { Session } from '../run/session.js';
import type { GamepadStatus } from './bindings.js';
import type { ControlsServices } from './services.js';

/** After a run, presses count only once the player has let up for this many milliseconds. */
const QUIET_MS = 600;

/** Hands a pad's presses to one run's controls, from its start or its resumption until it stops. */
class RunInput {
  readonly #session: Session;
  /** The input that each held button stands for. */
  readonly #held = new Map<GamepadButtonName, string>();
  /** Whether the direction pad has inputs of its own. If not, it is one more stick. */
  readonly #bindsDirections: boolean;

  constructor(session: Session) {
    this.#session = session;
    this.#bindsDirections = Object.keys(DIRECTIONS).some((name) => this.#inputFor(name as GamepadButtonName));
  }

  /** `isInUse` is false while the player is on another device, whose aim a resting stick must leave alone. */
  update(poll: Poll, isInUse: boolean): void {
    const { input, plan } = this.#session;
    const { controls } = input;
    const down = controls.stick ? poll.buttons : heldIn(poll);
    if (poll.pressed.length) input.onGesture();
    // Before the buttons, so that a shot goes where the stick points in this very frame.
    if (isInUse) controls.stick?.(this.#stickIn(poll));
    this.#release((button) => !down.includes(button));
    for (const button of down) {
      const name = this.#inputFor(button);
      if (name === undefined || this.#held.has(button)) continue;
      // What was down before the run went on counts if it lasts, unless it is what pressed Play or Resume.
      const isTakenUp = plan.gameplay.inputs[name]!.lasts && button !== 'a' && button !== 'b';
      if (!poll.pressed.includes(button) && !isTakenUp) continue;
      this.#held.set(button, name);
      controls.press(name);
    }
  }

  releaseAll(): void {
    this.#release(() => true);
  }

  #release(isLetGo: (button: GamepadButtonName) => boolean): void {
    for (const [button, name] of this.#held) {
      if (!isLetGo(button)) continue;
      this.#held.delete(button);
      this.#session.input.controls.release?.(name);
    }
  }

  #inputFor(button: GamepadButtonName): string | undefined {
    const { inputs } = this.#session.plan.gameplay;
    return Object.keys(inputs).find((name) => inputs[name]!.gamepad?.includes(button));
  }

  #stickIn({ stick, buttons }: Poll) {
    const pushes = this.#bindsDirections ? [] : buttons.filter(isDirection).map((name) => DIRECTIONS[name]);
    return pushes.length ? pushes.reduce((a, b) => ({ x: a.x + b.x, y: a.y + b.y })) : stick;
  }
}

/** Plays the run while there is one, and works the screens at any other time. */
export class GamepadPlayer implements GamepadStatus {
  readonly #services: ControlsServices;
  readonly #readPads: ReadPads;
  readonly #menus: Menus;
  readonly #poller: Poller;
  /** `state` is the spell of play that the input belongs to. */
  #run?: { state: unknown; input: RunInput };
  /** The time of the last press that was meant for a run. */
  #playedAt = -Infinity;

  /** `closePanel` returns whether the Controls panel was open. */
  constructor(services: ControlsServices, readPads: ReadPads, closePanel: () => boolean) {
    const { host, focus, companions, lifecycle } = services;
    this.#services = services;
    this.#readPads = readPads;
    this.#menus = new Menus({
      host,
      alsoInside: () => companions.hostProvided,
      goBack: () => {
        if (!closePanel()) this.#goBack();
      },
    });
    this.#poller = new Poller({
      host,
      readPads,
      hasFocus: () => focus.isWithin,
      onPoll: (poll) => this.#onPoll(poll),
      onStop: () => this.#letGo(),
      onLost: () => lifecycle.pause('gamepad'),
    });
  }

  get isInUse(): boolean {
    return this.#poller.isInUse;
  }

  legendOf(button: GamepadButtonName): string {
    return legendOf(button, this.#readPads()[0]?.id);
  }

  #onPoll(poll: Poll): void {
    const { lifecycle, request } = this.#services;
    const { state } = lifecycle;
    const { pressed, time } = poll;
    if (state !== this.#run?.state) this.#letGo();
    const isHammering =
      state.phase === 'over' && time - this.#playedAt < QUIET_MS && !pressed.includes('start');
    if (pressed.length && (state.phase === 'playing' || isHammering)) this.#playedAt = time;
    if (state.phase !== 'playing') {
      if (!isHammering) this.#menus.steer(poll);
    } else if (pressed.includes('start')) {
      request({ type: 'pause-request' });
    } else {
      this.#run ??= { state, input: new RunInput(state.session) };
      this.#run.input.update(poll, this.isInUse);
    }
  }

  #letGo(): void {
    this.#run?.input.releaseAll();
    this.#run = undefined;
  }

  #goBack(): void {
    const { host, lifecycle, request } = this.#services;
    const { phase } = lifecycle.state;
    if (phase === 'paused') request({ type: 'resume-request' });
    else if (phase === 'over') request({ type: 'reset-request' });
    else if (phase === 'watching') lifecycle.closeViewer();
    else host.dispatchEvent(new CustomEvent(GO_BACK));
  }
}
