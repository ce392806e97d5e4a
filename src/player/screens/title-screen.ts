import { html, nothing } from 'lit';
import { modeOf } from '../../core/modes.js';
import type { Values } from '../../core/settings.js';
import { toAttribute } from '../../element/attributes.js';
import type { Records, RunRules } from '../../storage/records.js';
import { widestOf } from '../../text/letters.js';
import type { Configuration } from '../configuration.js';
import type { GameDefinition } from '../definition.js';
import {
  controlsButton,
  musicButton,
  muteButton,
  requestOnClick,
  switchButtons,
  type Screen,
} from './buttons.js';
import { startButton, startError } from './start-button.js';

export const TITLE_MESSAGES = {
  play: 'Play',
  loading: 'Loading…',
  'load-failed': 'The game could not be loaded.',
  retry: 'Retry',
  'start-failed': 'The game could not be started.',
  stopped: 'The game stopped because of an error.',
  locked: 'Not available right now',
  mute: 'Mute',
  controls: 'Controls',
  'setting.music': 'Music',
  best: 'Best',
  'best.earlier': 'Earlier best',
  'setting.mode': 'Mode',
  'mode.classic': 'Classic',
  'setting.difficulty': 'Difficulty',
  'difficulty.easy': 'Easy',
  'difficulty.medium': 'Medium',
  'difficulty.hard': 'Hard',
} as const;

/** What a challenge, a kept run or a refused replay adds. */
export interface TitleExtras {
  /** Above Play. */
  note: unknown;
  /** Beside Play. */
  buttons: unknown;
  /** If Play begins a race: its rules, and what stands in the pickers' place. */
  race?: { rules: RunRules; menu: unknown };
}

export interface TitleModel {
  game: GameDefinition;
  config: Configuration;
  records: Records;
  /** Whether the download has failed. */
  failed: boolean;
  extras?: TitleExtras;
}

function renderPicker(screen: Screen, name: string, choices: readonly string[], picked: unknown) {
  const { translator } = screen;
  const attribute = toAttribute(name);
  const renderChoice = (value: string) =>
    html`<button
      part="button choice ${value === picked ? 'chosen' : ''}"
      aria-pressed=${value === picked}
      @click=${requestOnClick(screen, { type: 'config-request', attribute, value })}
    >
      ${translator.text(`${attribute}.${value}`)}
    </button>`;
  return html`<div
    class="pill picker ${attribute}"
    part="picker"
    role="group"
    aria-label=${translator.text(`setting.${attribute}`)}
  >
    ${choices.map(renderChoice)}
  </div>`;
}

function renderTitle({ translator, images: { logo } }: Screen) {
  const title = translator.text('title');
  if (logo) {
    const picture = html`<img part="logo" src=${logo.pixels?.url ?? nothing} alt=${title} />`;
    return html`<h2 class="logo" part="title">
      ${logo.pixels ? picture : html`<span class="unseen">${title}</span>`}
    </h2>`;
  }
  const letters = widestOf(title.split(' '));
  // The style is set as a property, which a content security policy allows.
  return html`<h2 class="lettering" part="title" .style=${`--letters:${letters}`}>${title}</h2>`;
}

export function renderTitleScreen(screen: Screen, model: TitleModel) {
  const { translator } = screen;
  const { game, config, records, failed, extras } = model;
  const { options } = config;
  const offered = extras?.race?.rules ?? config.offered;
  const settings: Values = offered.settings;
  const heeded = game.rules.heeds?.(offered.settings) ?? game.picks;
  const picks = config.pickable.filter((name) => heeded.includes(name) && !extras?.race);
  const pickers = picks.flatMap((name) => {
    const choices = config.choicesFor(name) ?? [];
    return choices.length > 1 ? renderPicker(screen, name, choices, settings[name]) : [];
  });
  const picked = Object.fromEntries(picks.map((name) => [name, settings[name]]));
  const ownMenu = game.renderMenu?.(screen, picked, offered.settings);
  const error = html`<p class="pill" part="error" role="alert">${translator.text('load-failed')}</p>`;
  const current = records.bestUnder(offered);
  const best = current || records.undatedBest(offered);
  // A page's first number is slow to format, so a first visit's title screen formats none.
  const bestText = best && `${translator.text(current ? 'best' : 'best.earlier')} ${translator.number(best)}`;
  const hasMusic = game.modesWithMusic?.includes(modeOf(settings));
  return html`<div
    class="screen title ${extras?.note ? 'noted' : ''} ${hasMusic ? 'with-music' : ''}"
    part="title-screen"
  >
    <div class="header">
      ${renderTitle(screen)}
      <slot name="title"></slot>
      ${best ? html`<p class="pill best" part="title-best">${bestText}</p>` : nothing}
    </div>
    <div class="menu">
      ${failed ? error : nothing}${startError(screen)}${extras?.note}
      <div class="row starts">
        ${startButton(screen, { name: 'play', label: failed ? 'retry' : 'play', isPrimary: true })}${extras?.buttons}
      </div>
      <div class="row">
        ${extras?.race?.menu}${pickers}${switchButtons(screen, game.switches, options)}${ownMenu}
      </div>
    </div>
    ${hasMusic ? musicButton(screen, options.music) : nothing} ${controlsButton(screen, modeOf(settings))}
    ${muteButton(screen, options.muted)}
  </div>`;
}
