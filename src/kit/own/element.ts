// Makes a host's game into an element, by way of the same definition that each of our own four has.
import { readOptions } from '../../core/options.js';
import { Run } from '../../core/run.js';
import type { ValuesOf } from '../../core/settings.js';
import { tickAt } from '../../core/time.js';
import { toAttribute, toProperty } from '../../element/attributes.js';
import type { Painter } from '../../graphics/frame.js';
import { image } from '../../graphics/images.js';
import { SpriteCache } from '../../graphics/sprites.js';
import { commonAttributes } from '../../player/attributes.js';
import type { GameDefinition as PlayerDefinition, Gameplay } from '../../player/definition.js';
import { GameElement } from '../../player/game-element.js';
import { commonImages, healthImages } from '../../player/images.js';
import { labelFor } from '../../text/label.js';
import { checkGameDefinition } from './check-game.js';
import { createControls, inputsOf } from './controls.js';
import type { GameDefinition } from './game-definition.js';
import layoutStyles from './layout.css?inline';
import padStyles from './pad.css?inline';
import type { AnyRules, SettingsOf, TypesOf } from './rules-definition.js';
import { healthOf, toRules, type OwnTypes } from './to-rules.js';
import { createView, drawState, spritesOf, surfaceOf } from './view.js';

type CommonAttributes = ValuesOf<typeof commonAttributes>;

type ImageAttributes<Sprite extends string> = Record<
  `image${Capitalize<Sprite | 'backdrop' | 'logo' | 'particle' | 'health'>}`,
  string
>;

export type GameClass<Rules extends AnyRules, Sprite extends string> = new () => GameElement<TypesOf<Rules>> &
  SettingsOf<Rules> &
  CommonAttributes &
  ImageAttributes<Sprite>;

const COLORS = { background: '#58b7f2', accent: '#ffc933' };
const POSTER_SECONDS = 3;
/** The poster stops this long before any harm. */
const HARM_SECONDS = 0.4;
/** The result screen has room for this many. */
const MOST_STATS = 4;

/** What stands in for each label that a game does not give. */
function labelsOf({ rules, inputs, readouts = {}, messages }: GameDefinition): Record<string, string> {
  const labels = [
    ...Object.keys(inputs).map((name) => [`input.${name}`, labelFor(name)]),
    ...Object.keys(readouts).map((name) => [name, labelFor(name)]),
    ...Object.keys(rules.settings ?? {}).map((name) => [`setting.${toAttribute(name)}`, labelFor(name)]),
  ];
  return { ...Object.fromEntries(labels), 'hint.keys': '', 'over.victory': 'You win!', ...messages };
}

/** A run that has been left alone for a few seconds, or until just before that does it harm. */
function idleStateOf(definition: GameDefinition): OwnTypes['state'] {
  const rules = toRules(definition.rules);
  const start = () => new Run(rules, 'poster', readOptions(rules, {}).settings);
  const trial = start();
  const harm = trial
    .step(tickAt(POSTER_SECONDS))
    .find(({ type }) => type === 'damage' || type === 'game-over');
  const run = start();
  run.step(tickAt(harm ? harm.time - HARM_SECONDS : POSTER_SECONDS));
  return run.simulation.state;
}

function posterOf(definition: GameDefinition): Painter {
  let state: OwnTypes['state'] | undefined;
  return (context, viewport, theme) => {
    state ??= idleStateOf(definition);
    const sprites = new SpriteCache({ context, viewport, theme, language: '' });
    const still = { blend: 1, time: POSTER_SECONDS, reducedMotion: true, showsHint: false, over: false };
    context.resetTransform();
    drawState(
      { context, viewport, theme, sprites, ...still },
      { definition, state, table: spritesOf(definition) },
    );
  };
}

function gameplayOf(definition: GameDefinition): Gameplay<OwnTypes> {
  const { readouts = {} } = definition;
  const messages = labelsOf(definition);
  return {
    rules: toRules(definition.rules),
    messages,
    styles: '',
    inputs: inputsOf(definition),
    createControls: (context) => createControls(definition, context),
    createView: (context) => createView(definition, context),
    readouts(state, translator) {
      const textOf = (value: number | string) =>
        typeof value === 'number' ? translator.number(value) : value;
      return Object.fromEntries(
        Object.entries(readouts).map(([name, read]) => [name, textOf(read(state.own))]),
      );
    },
    shownStats: (_, stats) => Object.keys(stats).slice(0, MOST_STATS),
    heading: ({ reason }) => (reason === 'time' || `over.${reason}` in messages ? undefined : 'over.health'),
  };
}

function stylesOf({ rules: { field }, inputs, colors }: GameDefinition): string {
  const { background, accent } = { ...COLORS, ...colors };
  const hasPad = Object.values(inputs).some(({ touch }) => touch);
  // An upright field keeps to the top, so that what enters from there is not seen to appear.
  const own = `--drop: ${field.width > field.height ? 0.5 : 0}; --accent: var(--game-accent, ${accent}); background: var(--game-background, ${background})`;
  return `${hasPad ? padStyles : ''}${layoutStyles}.root { ${own} }`;
}

function playerDefinitionOf(definition: GameDefinition): PlayerDefinition<OwnTypes> {
  const { rules, size = rules.field, sprites = {}, messages, translations, backdrop } = definition;
  const readouts = Object.keys(definition.readouts ?? {});
  const images = Object.entries(sprites).map(([name, { width, height }]) => [
    toProperty(`image-${toAttribute(name)}`),
    image(width, height),
  ]);
  return {
    rules: toRules(rules),
    attributes: {
      ...commonAttributes,
      ...commonImages(size),
      ...healthImages,
      ...Object.fromEntries(images),
    },
    picks: rules.difficulties ? ['difficulty'] : [],
    readouts,
    hud: { show: ['score', 'health', ...readouts] },
    naturalSize: size,
    styles: stylesOf(definition),
    colors: { ...COLORS, ...definition.colors },
    messages: { title: messages.title },
    translations: translations as PlayerDefinition['translations'],
    emptyScene: (settings) => ({
      health: healthOf(rules, settings),
      field: { ...rules.field },
      entities: [],
      state: undefined,
    }),
    paintScenery(context, viewport, theme) {
      const { left, top, right, bottom } = viewport;
      context.fillStyle = theme.colors.background!;
      context.fillRect(left, top, right - left, bottom - top);
      backdrop?.({ ...surfaceOf(context, theme), viewport });
    },
    paintPoster: posterOf(definition),
    load: async () => ({ default: gameplayOf(definition) }),
  };
}

/** Throws at the first mistake in the definition. */
export function elementOf(definition: GameDefinition): CustomElementConstructor {
  checkGameDefinition(definition, (name) => name in commonAttributes || name in GameElement.prototype);
  const game = playerDefinitionOf(definition);
  return class extends GameElement<OwnTypes> {
    static {
      this.declareGame(game);
    }
  };
}
