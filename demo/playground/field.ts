import { find, make } from '../common/dom.js';

export interface GameError {
  attribute?: string;
  message: string;
}

/** `refresh` brings a control up to date with the preview, and `report` takes the detail of any `game-error`. */
export interface Control {
  field: HTMLElement;
  refresh?(): void;
  report?(error: GameError): void;
}

interface Wording {
  id: string;
  label: string;
  /** Backticks mark code. */
  help: string;
  /** The name in code, which only developers are shown. */
  name: string;
}

const withCode = (text: string) =>
  text.split('`').map((piece, index) => (index % 2 ? make('code', {}, piece) : piece));

/** Lays out one labelled control. The first input takes the label. */
export function makeField({ id, label, help, name }: Wording, input: HTMLElement, ...others: HTMLElement[]) {
  input.id = id;
  input.setAttribute('aria-describedby', `${id}-help`);
  const code = make('code', { class: 'name' }, name);
  return make(
    'div',
    { class: 'field', 'data-name': name },
    make('label', { for: id }, label),
    input,
    ...others,
    make('p', { id: `${id}-help`, class: 'note' }, code, ...withCode(help)),
  );
}

export const makeTextInput = () =>
  make('input', { type: 'text', autocomplete: 'off', autocapitalize: 'off', spellcheck: 'false' });

export const makeProblem = () => make('p', { class: 'problem', role: 'alert' });

/** Sets an element's text only if it differs, since a screen reader would say it again. */
export function say(element: Element, text: string) {
  if (element.textContent !== text) element.textContent = text;
}

/** Returns a function that shows a value in an input. Whatever is being typed stays until the value itself changes. */
export function follow(input: HTMLInputElement) {
  let shown: string | undefined;
  return (value: string) => {
    if (value !== shown && value !== input.value) input.value = value;
    shown = value;
  };
}

/** Several controls as one, at the end of `field`. */
export function gather(field: HTMLElement, controls: Control[]): Required<Control> {
  field.append(...controls.map((control) => control.field));
  return {
    field,
    refresh: () => controls.forEach((control) => control.refresh?.()),
    report: (error) => controls.forEach((control) => control.report?.(error)),
  };
}

/** Folds controls away under a title, which counts those that are set. */
export function fold(title: string, controls: Control[], layout = ''): Control {
  const count = make('span', { class: 'count' });
  const inside = gather(make('div', { class: layout }), controls);
  const field = make('details', { class: 'fold' }, make('summary', {}, title, count), inside.field);
  field.hidden = controls.length === 0;
  function refresh() {
    inside.refresh();
    const changed = field.querySelectorAll('.set').length;
    count.textContent = changed > 0 ? `${changed} of ${controls.length} changed` : `${controls.length}`;
    count.classList.toggle('some', changed > 0);
  }
  return { field, refresh, report: inside.report };
}

/** A fresh copy of one of the page's templates. */
export const fromTemplate = (name: string) =>
  document.importNode(find<HTMLTemplateElement>(document, `template[data-of="${name}"]`).content, true)
    .firstElementChild as HTMLElement;
