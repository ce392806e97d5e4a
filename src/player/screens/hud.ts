import { html, nothing } from 'lit';
import { range } from '../../core/maths.js';
import type { Phase } from '../../core/simulation.js';
import { wordsOf } from '../../element/attributes.js';
import { icon } from '../../graphics/icons.js';
import type { Records } from '../../storage/records.js';
import type { Translator } from '../../text/translator.js';
import type { ScoreHud } from '../../ui/score-hud.js';
import type { Configuration } from '../configuration.js';
import type { GameDefinition } from '../definition.js';
import type { Presentation } from '../run/presentation.js';
import { muteButton, requestOnClick, type Screen } from './buttons.js';
import { clickBySecondFinger, pauseOnKey } from './listeners.js';

const PAUSE_ICON = 'M7 6v12h2V6zM15 6v12h2V6z';
const HEART_ICON = 'M12 21C-5 10 6-2 12 7c6-9 17 3 0 14z';
/** More health than this shows as one heart and a number. */
const MOST_HEARTS = 5;
/** More readouts than this along the bottom become tiles in a narrow box. */
const MOST_IN_A_ROW = 4;
/** From this width, in CSS pixels, the game's own readouts fit on the HUD's one row. */
const ROOMY = 700;

export interface HudModel {
  phase: Phase;
  /** The run that is played or watched. */
  shown?: Presentation;
  game: GameDefinition;
  config: Configuration;
  records: Records;
}

interface Readout {
  name: string;
  text: string;
  /** For health, which is drawn as hearts. */
  hearts?: { left: number; total: number };
}

const defaultsOf = ({ game, shown }: HudModel) => shown?.gameplay.hud ?? game.hud;

/** The readouts that a HUD's `show` names, or by default those that matter in this run. */
function readoutsFor(translator: Translator, model: HudModel, show: string): Readout[] {
  const { phase, game, shown, config, records } = model;
  const rules = shown?.rules ?? config.next;
  const { timeLimit } = rules.settings;
  const total = game.emptyScene(rules.settings).health;
  const left = shown?.run.simulation.state.health ?? total;
  const score = shown?.run.score ?? 0;
  const own = shown?.readouts ?? {};
  // Worked out only if shown, since the best score is read from storage.
  const common: Record<string, () => string | undefined> = {
    score: () => translator.number(score),
    rival: () => shown?.rival && translator.number(shown.rival.run.score),
    best: () => translator.number(Math.max(phase === 'watching' ? 0 : score, records.bestUnder(rules))),
    health: () => (total ? translator.number(left) : undefined),
    time: () =>
      translator.clock(shown?.seconds ?? Math.ceil(game.startingTime?.(rules.settings) ?? timeLimit)),
  };

  function defaultNames(): string[] {
    const time = timeLimit ? ['time'] : [];
    const hud = defaultsOf(model);
    if (hud) return [...new Set([...hud.show, ...time])];
    // Measuring the box forces a layout, so it is left until there is something to make room for.
    const showsOwn = Object.keys(own).length > 0 && config.box.width >= ROOMY;
    return ['score', 'health', ...(showsOwn ? Object.keys(own) : []), ...time];
  }

  const asked = wordsOf(show).filter((name) => Object.hasOwn(common, name) || game.readouts?.includes(name));
  const names = (asked.length ? asked : defaultNames()).flatMap((name) =>
    name === 'score' ? [name, 'rival'] : name,
  );
  return [...new Set(names)].flatMap((name) => {
    const text = own[name] ?? common[name]?.();
    return text ? { name, text, hearts: name === 'health' ? { left, total } : undefined } : [];
  });
}

function renderHeart({ images: { health } }: Screen, isLeft: boolean) {
  const className = isLeft ? '' : 'lost';
  if (!health) return icon(HEART_ICON, className);
  return health.pixels ? html`<img class=${className} src=${health.pixels.url} alt="" />` : nothing;
}

function renderHearts(screen: Screen, { left, total }: NonNullable<Readout['hearts']>, text: string) {
  const isRow = total <= MOST_HEARTS && (!screen.images.health || screen.images.health.pixels);
  const hearts = range(isRow ? total : 1).map((index) => renderHeart(screen, index < left));
  return html`${hearts}<span class=${isRow ? 'unseen' : 'count'}>${text}</span>`;
}

const renderReadout = (screen: Screen, { name, text, hearts }: Readout) =>
  html`<div class="pill ${hearts ? 'hearts' : name}" part="readout ${name}">
    <small class=${hearts ? 'unseen' : ''}>${`${screen.translator.text(name)} `}</small>
    ${hearts ? renderHearts(screen, hearts, text) : html`<span>${text}</span>`}
  </div>`;

/** `isInside` is whether the HUD lies over the game, where it gives way to the screens and their buttons. */
export function renderHud(screen: Screen, model: HudModel, hud: ScoreHud, isInside: boolean) {
  const { translator } = screen;
  const { phase, config } = model;
  const isPlaying = phase === 'playing';
  if (isInside && (phase === 'ready' || phase === 'over')) return nothing;
  const hasPosition = !!hud.getAttribute('position')?.trim();
  const edge = hasPosition ? hud.position : (defaultsOf(model)?.position ?? 'top');
  const readouts = readoutsFor(translator, model, hud.show);
  const isLong = isInside && edge === 'bottom' && readouts.length > MOST_IN_A_ROW;
  // A click on Mute must not take focus from the field, or Space would stop shooting.
  const keepFocus = (event: Event) => event.preventDefault();
  const pauseButton = html`<button
    class="round"
    part="button pause-button"
    aria-label=${translator.text('pause')}
    @click=${requestOnClick(screen, { type: 'pause-request' })}
  >
    ${icon(PAUSE_ICON)}
  </button>`;
  return html`<div
    class="root ${edge} ${isInside ? 'inside' : ''} ${isLong ? 'long' : ''} ${model.shown?.rival ? 'race' : ''}"
    part="hud"
    lang=${translator.language}
    dir=${translator.direction ?? nothing}
    @mousedown=${isPlaying ? keepFocus : nothing}
    @touchend=${clickBySecondFinger}
    @keydown=${pauseOnKey(screen, phase)}
  >
    <div class="row">${readouts.map((readout) => renderReadout(screen, readout))}</div>
    ${phase !== 'paused' || !isInside ? muteButton(screen, config.options.muted) : nothing}
    ${isPlaying ? pauseButton : nothing}
  </div>`;
}
