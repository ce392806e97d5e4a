// What each moment of play looks and sounds like.
import { range, type Burst, type Point, type ReadonlyState, type RunContext } from '../../../../kit/index.js';
import { endangersPeople, isInTheWay, roofY } from '../sim/survey.js';
import { WIDTH } from '../sim/tuning.js';
import type { Building, CampaignCue, CampaignTypes } from '../sim/types.js';
import { STEEL } from './facades.js';
import { lookOf, wallOf } from './looks.js';
import { onField, type State } from './placing.js';
import { chime, SOUNDS } from './sounds.js';
import { SPRITES } from './sprites.js';

const blast = (size: number): Burst => ({
  count: 1,
  speed: 0,
  seconds: 0.28,
  scale: { from: size / 3, to: size },
});
const DUST: Burst = { count: 6, speed: 70, seconds: 0.7, scale: { from: 0.4, to: 1 }, fall: -18, blit: true };
const FIREBALL: Burst = { ...DUST, count: 12, speed: 170, scale: { from: 0.7, to: 1.5 }, fall: -80 };
const POP: Burst = { ...DUST, count: 5, seconds: 0.4, speed: 90, scale: { from: 0.55, to: 0.2 } };
const DEBRIS: Burst = { count: 9, speed: 120, seconds: 0.8, scale: { from: 1.5, to: 1.1 }, fall: 170 };
const SPARKS: Burst = { count: 8, speed: 190, seconds: 0.45, scale: { from: 1.3, to: 0.5 }, blit: true };
const FIREWORK: Burst = {
  ...SPARKS,
  count: 12,
  speed: 110,
  seconds: 0.9,
  scale: { from: 2, to: 1 },
  fall: 30,
};
const TRAIL: Burst = {
  count: 1,
  speed: 12,
  seconds: 0.7,
  scale: { from: 0.25, to: 0.7 },
  fall: -30,
  blit: true,
};

/** Points rise this far behind a hit, clear of the next target. */
const LABEL_LAG = 16;

/** Each is said in the first city that has it. */
const NEWS: Record<string, (building: ReadonlyState<Building>, state: State) => boolean> = {
  people: ({ roof }) => roof === 'people',
  tank: ({ variant }) => variant === 'tank',
  lair: ({ roof }) => roof === 'lair',
  bunker: ({ variant }) => variant === 'bunker',
  danger: (building, { buildings }) => building.variant === 'tank' && endangersPeople(buildings, building),
  crane: ({ roof }) => roof === 'crane',
};

export function createReactions(run: RunContext<CampaignTypes>) {
  const { state, effects, sound, shake, freeze, notify, translator } = run;
  const told = new Set<string>();
  let ticks = 0;

  const burst: typeof effects.burst = (sprite, at, how) => effects.burst(sprite, onField(state, at), how);
  const label: typeof effects.label = (text, at, style) => effects.label(text, onField(state, at), style);
  const say = (key: string, { x, y }: Point, values = {}) =>
    label(translator.text(`campaign.${key}`, values), { x, y: y + 62 }, { size: 21 });
  const showPoints = (points: number, { x, y }: Point, size: number, color?: string) => {
    if (points) {
      label(
        `+${translator.number(points)}`,
        { x: x - state.direction * LABEL_LAG, y: y + 32 },
        { size, color },
      );
    }
  };

  function crumble(building: ReadonlyState<Building>, at: Point, count = DEBRIS.count): void {
    const color = building.variant === 'tower' ? wallOf(lookOf(state.city), building) : STEEL;
    burst(SPRITES.dust, at, { ...DUST, count: Math.ceil(count / 2) });
    burst(SPRITES.bricks[color]!, at, { ...DEBRIS, count });
  }

  function explode(at: Point): void {
    burst(SPRITES.smoke, at, { ...FIREBALL, count: 7, seconds: 1.1, speed: 100 });
    burst(SPRITES.fire, at, FIREBALL);
    burst(SPRITES.blast, at, { ...blast(2.6), seconds: 0.36 });
    shake();
  }

  function tellOnce(key: string): void {
    if (!told.has(key)) notify(translator.text(`campaign.${key}`));
    told.add(key);
  }

  function tellNews(): void {
    const isNew = (key: string) => !told.has(key) && state.buildings.some((one) => NEWS[key]!(one, state));
    const news = Object.keys(NEWS).filter(isNew);
    for (const key of news) told.add(key);
    if (news.length) notify(translator.text(`campaign.${news.at(-1)}`));
  }

  function show(cue: ReadonlyState<CampaignCue>): void {
    sound(SOUNDS[cue.type]);
    switch (cue.type) {
      case 'arrived':
        tellNews();
        break;
      case 'turned':
        if (state.buildings.some((building) => isInTheWay(building, state.row))) tellOnce('low');
        break;
      case 'dropped':
        if (!state.rack && !state.streak) tellOnce('empty');
        break;
      case 'missed':
      case 'built':
      case 'hatched':
        burst(SPRITES.dust, cue.at, POP);
        break;
      case 'clanged':
        burst(SPRITES.spark, cue.at, SPARKS);
        break;
      case 'hit':
        crumble(cue.building, cue.at, cue.isDirect ? 10 : 5);
        burst(SPRITES.blast, cue.at, blast(cue.isDirect ? 1.25 : 0.6));
        showPoints(cue.points, cue.at, cue.isDirect ? 28 : 18, cue.isDirect ? 'accent' : undefined);
        if (cue.isDirect) sound(chime(state.streak));
        if (cue.isClose) say('close', cue.at);
        break;
      case 'landed':
        crumble(cue.building, cue.at, 16);
        showPoints(cue.points, cue.at, 24);
        if (cue.link > 1) {
          say('chain', cue.at, { count: cue.link });
          shake();
        }
        break;
      case 'razed':
        for (const storey of range(cue.storeys)) {
          crumble(cue.building, { x: cue.building.x, y: roofY(storey + 0.5) }, 4);
        }
        break;
      case 'blew-up':
        explode(cue.at);
        showPoints(cue.points, { x: cue.at.x, y: cue.at.y - 120 }, 38, 'accent');
        freeze(0.1);
        break;
      case 'crashed':
        crumble(cue.building, cue.at, 12);
        burst(SPRITES.wreckage, state.helicopter, DEBRIS);
        burst(SPRITES.blast, state.helicopter, blast(1));
        shake();
        freeze(0.14);
        break;
      case 'rescued':
        burst(SPRITES.confetti[2]!, cue.at, SPARKS);
        // Lower than usual, since the roof is now a target.
        showPoints(cue.points, { ...cue.at, y: cue.at.y + 50 }, 26, 'ghost');
        say('rescued', { ...cue.at, y: cue.at.y + 50 });
        break;
      case 'fled':
        say('fled', cue.at);
        shake();
        freeze(0.12);
        break;
      case 'popped':
        burst(SPRITES.remains[cue.at.variant], cue.at, POP);
        break;
      case 'touched':
        burst(SPRITES.wreckage, state.helicopter, { ...DEBRIS, count: 4 });
        shake();
        break;
      case 'streak-lost':
        burst(
          SPRITES.confetti[0]!,
          { x: state.helicopter.x, y: state.helicopter.y - 54 },
          { ...DEBRIS, count: cue.multiplier, speed: 50 },
        );
        break;
      case 'cleared':
        label(
          translator.text(state.stage === 'won' ? 'campaign.won' : 'campaign.cleared'),
          { x: WIDTH / 2, y: 400 },
          { size: 40 },
        );
        label(`+${translator.number(cue.points)}`, { x: WIDTH / 2, y: 450 }, { size: 34, color: 'accent' });
        break;
      case 'downed':
        freeze(0.2);
        break;
      case 'wrecked':
        explode(state.helicopter);
        burst(SPRITES.wreckage, state.helicopter, { ...DEBRIS, count: 14, speed: 190 });
        break;
    }
  }

  /** Smoke from a failing helicopter, and fireworks over a city that is free. */
  function tick(): void {
    const { stage, health, settings, helicopter, direction } = state;
    ticks++;
    const isFailing = health > 0 && health <= settings.energy * 0.3;
    if (stage === 'down' ? ticks % 4 === 0 : isFailing && ticks % 10 === 0) {
      burst(SPRITES.smoke, { x: helicopter.x - direction * 10, y: helicopter.y - 16 }, TRAIL);
    }
    if ((stage === 'cleared' && ticks % 16 === 0) || (stage === 'won' && ticks % 7 === 0)) {
      const at = { x: WIDTH * (0.1 + 0.8 * Math.random()), y: 140 + 380 * Math.random() };
      burst(SPRITES.confetti[ticks % SPRITES.confetti.length]!, at, FIREWORK);
    }
  }

  return { show, tick };
}
