import { make } from '../common/dom.js';

/** Lays out one labelled control. The first input takes the label, and backticks in the help mark code. */
export function makeField(id, label, help, [input, ...others]) {
  input.id = id;
  input.setAttribute('aria-describedby', `${id}-help`);
  const words = help.split('`').map((piece, index) => (index % 2 ? make('code', {}, piece) : piece));
  return make(
    'div',
    { class: 'field' },
    make('label', { for: id }, label),
    input,
    ...others,
    make('p', { id: `${id}-help`, class: 'note' }, ...words),
  );
}

export const makeTextInput = () =>
  make('input', { type: 'text', autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' });
