import { html, nothing } from 'lit';
import { toAttribute } from '../element/attributes.js';
import { mainButton, muteButton } from './buttons.js';

import { bestKey } from '../storage/records.js';
import { requestOnClick } from './requests.js';
import type { Shell } from './shell.js';

function renderPicker(shell: Shell, name: string, picked: unknown) {
  const { host, config, translator } = shell;
  const attribute = toAttribute(name);
  const choice = (value: string) =>
    html`<button
      part="button choice ${value === picked ? 'chosen' : ''}"
      aria-pressed=${value === picked}
      @click=${requestOnClick(shell, host, 'config-request', { attribute, value })}
    >
      ${translator.text(`${attribute}.${value}`)}
    </button>`;
  return html`<div
    class="pill picker"
    part="picker"
    role="group"
    aria-label=${translator.text(`setting.${attribute}`)}
  >
    ${config.table[name]?.options?.map(choice)}
  </div>`;
}

export function renderTitleScreen(shell: Shell) {
  const { host, game, config, translator, loader, flow, records } = shell;
  const offered = config.resolve(config.picks);
  const heeded = game.rules.heeds?.(offered.settings);
  const pickers = config.open.filter(
    (name) => config.table[name]?.options && (heeded?.includes(name) ?? true),
  );
  const best = records.data.best[bestKey(game, offered)];
  const label = flow.starting ? 'loading' : loader.failed ? 'retry' : 'play';
  return html`<div class="screen title" part="title-screen">
    <h2 part="title">${translator.text('title')}</h2>
    <slot name="title"></slot>
    <div class="menu">
      ${loader.failed ? html`<p class="pill" part="error" role="alert">${translator.text('load-failed')}</p>` : nothing}
      ${mainButton(shell, host, 'start-request', 'play', label)}
      <div class="row">
        ${pickers.map((name) => renderPicker(shell, name, Reflect.get(offered.settings, name)))}${game.renderButtons?.(shell, host)}
      </div>
    </div>
    ${best ? html`<p class="pill best" part="title-best">${`${translator.text('best')} ${translator.number(best)}`}</p>` : nothing}
    ${muteButton(shell, host)}
  </div>`;
}
