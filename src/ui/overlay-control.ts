import { html, nothing } from 'lit';
import type { Control } from './link.js';

const INPUT_TYPES = { switch: 'checkbox', percent: 'range', number: 'number', text: 'text' };

type Field = HTMLInputElement | HTMLSelectElement;

function valueOf(field: Field, { kind }: Control): string {
  if (kind === 'switch') return String((field as HTMLInputElement).checked);
  return kind === 'percent' ? `${field.value}%` : field.value;
}

/** One labelled field. `send` gets the new value as attribute text. */
export function renderControl(control: Control, send: (value: string) => void) {
  const { label, kind, value, suffix, min, max, step, options, deferred } = control;
  const onChange = ({ target }: Event) => {
    const field = target as Field;
    if (!field.reportValidity()) return;
    const asked = valueOf(field, control);
    // Put back for now: the game shows the new value only if it takes it.
    Object.assign(field, { value }, kind === 'switch' && { checked: value === 'true' });
    send(asked);
  };
  const note = deferred ? 'note' : nothing;
  const option = ([choice, text]: [string, string]) =>
    html`<option value=${choice} .selected=${choice === value}>${text}</option>`;
  return html`<label part="control" @change=${onChange}>
    <span>${label}</span>
    ${
      kind === 'choice'
        ? html`<select aria-describedby=${note}>
            ${options?.map(option)}
          </select>`
        : html`<input
            aria-describedby=${note}
            type=${INPUT_TYPES[kind]}
            min=${min ?? nothing}
            max=${max ?? nothing}
            step=${step ?? 'any'}
            .value=${value}
            .checked=${value === 'true'}
          />`
    }
    <span aria-hidden="true">${suffix}</span>
  </label>`;
}
