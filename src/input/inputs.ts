// A game asks for named inputs, never keys. One table says which keys, gamepad buttons and touch buttons stand for each.

export type Direction = 'up' | 'down' | 'left' | 'right';

/** The standard mapping's buttons, by their names on an Xbox pad. A direction is the direction pad's or a stick's. */
export type GamepadButtonName = 'a' | 'b' | 'x' | 'y' | 'lb' | 'rb' | 'lt' | 'rt' | 'start' | Direction;

export interface InputBinding {
  /** As `KeyboardEvent.code` names them. Codes name places, so they are the same on any layout. */
  keys: string[];
  /** Hints name the first. Start always pauses. */
  gamepad?: GamepadButtonName[];
  /** Whether it acts for as long as it is held. Such an input goes on after a pause if its key is still down. */
  lasts?: boolean;
  /** A touch button under the left or the right thumb. Its label is the message `pad.<name>`. */
  button?: { icon: string; side: 'left' | 'right' };
}

/** By name. Touch buttons stand in the table's order. */
export type InputTable<Name extends string = string> = Record<Name, InputBinding>;

/** Each key or finger gives one `press`, however long it is held, and then one `release`. */
export interface InputListener<Name extends string = string> {
  press(name: Name): void;
  /** Also called when focus or the run goes away, so that nothing stays pressed. */
  release?(name: Name): void;
}
