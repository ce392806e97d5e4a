// A game asks for named inputs, never keys. One table says which keys and touch buttons stand for each.

export interface InputBinding {
  /** As `KeyboardEvent.code` names them. Codes name places, so they are the same on any layout. */
  keys: string[];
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
