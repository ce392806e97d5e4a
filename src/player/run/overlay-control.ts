import { html, nothing } from 'lit';
import { tidy } from '../../core/maths.js';
import { reflect, toAttribute } from '../../element/attributes.js';
import { request } from '../requests.js';
import type { Shell } from '../shell.js';

interface Field {
  type: string;
  value: string;
  /** A percentage as it is shown, or the unit of a number. */
  suffix?: string;
  min?: number;
  max?: number;
  step?: number;
}

/** Whether a setting applies only from the next run. */
export const isDeferred = ({ game }: Shell, name: string): boolean =>
  name in game.rules.table || name === 'seed';

function fieldFor({ config, translator, stage }: Shell, name: string): Field {
  const { kind, min, max } = config.table[name]!;
  const current: unknown = Reflect.get({ ...config.resolve().settings, ...config.options }, name);
  if (name === 'width' || name === 'height') {
    // Bounded, so that the player cannot shrink the game until its controls are out of reach.
    return {
      type: 'number',
      value: String(typeof current === 'number' ? current : stage.box[name]),
      suffix: translator.text('unit.pixels'),
      min: 280,
      max: 3840,
    };
  }
  if (kind === 'chance') {
    const suffix = translator.number(current as number, { style: 'percent' });
    return {
      type: 'range',
      value: String(tidy((current as number) * 100)),
      suffix,
      min,
      max: max! * 100,
      step: 1,
    };
  }
  if (kind === 'text') return { type: 'text', value: config.given[name] ?? '' };
  const suffix = kind === 'duration' ? translator.text('unit.seconds') : '';
  const step = kind === 'integer' ? 1 : undefined;
  return {
    type: kind === 'boolean' ? 'checkbox' : 'number',
    value: String(current ?? ''),
    suffix,
    min,
    max,
    step,
  };
}

/** The rest of a group gives way to the player, who cannot see why a total would be refused. */
function makeRoomFor({ host, config }: Shell, name: string): void {
  const { group } = config.table[name]!;
  const isPeer = (other: string) => group && config.table[other]?.group === group;
  if (!config.resolve().problems.some((problem) => isPeer(problem.name))) return;
  for (const other of Object.keys(config.table).filter(isPeer)) {
    // Emptied, not removed, since a HUD or an overlay may be passing a value on.
    if (other !== name) reflect(host, toAttribute(other), '');
  }
}

/** A labelled field for one of the game's attributes, made from its entry in the tables. */
export function renderControl(shell: Shell, overlay: Element, name: string) {
  const { translator, config } = shell;
  const attribute = toAttribute(name);
  const { options } = config.table[name]!;
  const { type, value, suffix, min, max, step } = fieldFor(shell, name);
  const checked = value === 'true';
  const onChange = ({ target }: Event) => {
    const field = target as HTMLInputElement;
    if (!field.reportValidity()) return;
    const asked = type === 'checkbox' ? String(field.checked) : field.value + (type === 'range' ? '%' : '');
    if (request(shell, overlay, 'config-request', { attribute, value: asked })) makeRoomFor(shell, name);
    // If the request was cancelled nothing has changed, so rendering would not put the field back.
    const taken = fieldFor(shell, name).value;
    Object.assign(field, { value: taken, checked: taken === 'true' });
  };
  const notes = [suffix && attribute, isDeferred(shell, name) && 'note'].filter(Boolean).join(' ') || nothing;
  const option = (choice: string) =>
    html`<option value=${choice} .selected=${choice === value}>
      ${translator.text(`${attribute}.${choice}`)}
    </option>`;
  return html`<label part="control" @change=${onChange}>
    <span>${translator.find(`setting.${attribute}`) ?? attribute}</span>
    ${
      options
        ? html`<select aria-describedby=${notes}>
            ${options.map(option)}
          </select>`
        : html`<input
            aria-describedby=${notes}
            type=${type}
            min=${min ?? nothing}
            max=${max ?? nothing}
            step=${step ?? 'any'}
            .value=${value}
            .checked=${checked}
          />`
    }
    ${suffix ? html`<span id=${attribute} aria-hidden="true">${suffix}</span>` : nothing}
  </label>`;
}
