// A labelled field on the pause panel for one of the game's attributes, made from its entry in the tables.
import { html, nothing } from 'lit';
import { tidy } from '../../core/maths.js';
import type { Values } from '../../core/settings.js';
import { toAttribute } from '../../element/attributes.js';
import type { Translator } from '../../text/translator.js';
import type { Configuration } from '../configuration.js';
import type { Screen } from './buttons.js';

/** In CSS pixels. Bounded, so that the player cannot shrink the game until its controls are out of reach. */
const SIZE_RANGE = { min: 280, max: 3840 };

interface Field {
  type: 'number' | 'range' | 'text' | 'checkbox';
  value: string;
  /** A percentage as it is shown, or the unit of a number. */
  suffix?: string;
  min?: number;
  max?: number;
  step?: number;
}

function fieldFor(translator: Translator, config: Configuration, name: string): Field {
  const { kind, min, max } = config.table[name]!;
  const values: Values = { ...config.next.settings, ...config.options };
  const current = values[name];
  if (name === 'width' || name === 'height') {
    const pixels = typeof current === 'number' ? current : config.box[name];
    return { type: 'number', value: String(pixels), suffix: translator.text('unit.pixels'), ...SIZE_RANGE };
  }
  const value = String(current ?? '');
  switch (kind) {
    case 'chance': {
      const share = current as number;
      const suffix = translator.number(share, { style: 'percent' });
      return {
        type: 'range',
        value: String(tidy(share * 100)),
        suffix,
        min: min! * 100,
        max: max! * 100,
        step: 1,
      };
    }
    case 'text':
      return { type: 'text', value: config.texts[name] ?? '' };
    case 'boolean':
      return { type: 'checkbox', value };
    case 'duration':
      return { type: 'number', value, suffix: translator.text('unit.seconds'), min, max };
    default:
      return { type: 'number', value, min, max, step: kind === 'integer' ? 1 : undefined };
  }
}

/** What the player has entered, as the attribute's text. */
function textIn(input: HTMLInputElement): string {
  if (input.type === 'checkbox') return String(input.checked);
  return input.type === 'range' ? `${input.value}%` : input.value;
}

/** `noteId` is the id of a note that describes the field. */
export function renderSettingControl(screen: Screen, config: Configuration, name: string, noteId?: string) {
  const { translator } = screen;
  const attribute = toAttribute(name);
  const { type, value, suffix, min, max, step } = fieldFor(translator, config, name);
  const choices = config.choicesFor(name);
  // The host may have set a mode that the title screen does not offer.
  const options = choices && [...new Set([...choices, value])];
  const describedBy = [suffix && attribute, noteId].filter(Boolean).join(' ') || nothing;

  function onChange({ target }: Event): void {
    const input = target as HTMLInputElement;
    if (!input.reportValidity()) return;
    screen.request({ type: 'config-request', attribute, value: textIn(input) });
    // If the request was cancelled nothing has changed, so rendering would not put the field back.
    const taken = fieldFor(translator, config, name).value;
    input.value = taken;
    input.checked = taken === 'true';
  }

  const renderOption = (choice: string) =>
    html`<option value=${choice} .selected=${choice === value}>
      ${translator.text(`${attribute}.${choice}`)}
    </option>`;
  const control = options
    ? html`<select aria-describedby=${describedBy}>
        ${options.map(renderOption)}
      </select>`
    : html`<input
        aria-describedby=${describedBy}
        type=${type}
        min=${min ?? nothing}
        max=${max ?? nothing}
        step=${step ?? 'any'}
        .value=${value}
        .checked=${value === 'true'}
      />`;
  return html`<label part="control" @change=${onChange}>
    <span>${translator.find(`setting.${attribute}`) ?? attribute}</span>
    ${control}${suffix ? html`<span id=${attribute} aria-hidden="true">${suffix}</span>` : nothing}
  </label>`;
}
