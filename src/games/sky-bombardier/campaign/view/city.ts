// Draws the buildings, whatever is on their roofs, and the towers that are falling.
import { clamp, mix, range, type Frame, type Point, type ReadonlyState } from '../../../../kit/index.js';
import { buildingAt, endangersPeople, isInTheWay, isOnTarget, roofY, stretchOf } from '../sim/survey.js';
import { GROUND_Y, PEOPLE, STAGE_SECONDS, STOREY, TOPPLE } from '../sim/tuning.js';
import type { Building, Fall } from '../sim/types.js';
import { facadeOf, type Facade } from './facades.js';
import { lookOf } from './looks.js';
import { beatOf, since, sway, turned, type State } from './placing.js';
import { SPRITES } from './sprites.js';

type Lot = ReadonlyState<Building>;

/** A struck building swings this far for each storey. */
const WOBBLE = { seconds: 0.5, reach: 1.3, speed: 34 };
const ESCAPE_SECONDS = 2.4;
/** In radians: how far over a tower is when it lands. */
const LAST_LEAN = 1.4;

/** Kept by building, so that a city's bitmaps go when it does. */
const facades = new WeakMap<Lot, Facade>();

function facadeFor(state: State, building: Lot): Facade {
  if (!facades.has(building)) {
    const { id, variant, width, targetWidth } = building;
    const stretch = stretchOf(state);
    const look = lookOf(state.city);
    facades.set(
      building,
      facadeOf({ id, variant, look, width: width * stretch, targetWidth: targetWidth * stretch }),
    );
  }
  return facades.get(building)!;
}

/** A new city slides in from the right. */
function slideOf(frame: Frame, { stage, stageAt }: State): number {
  if (stage !== 'arriving' || frame.reducedMotion) return 0;
  return frame.viewport.right * (1 - Math.min(1, since(frame, stageAt) / STAGE_SECONDS.arriving)) ** 3;
}

function drawPeople(frame: Frame, { x, y }: Point, width: number): void {
  const { sprites } = frame;
  for (const index of range(PEOPLE.count)) {
    const hop = Math.abs(sway(frame, 6, index * 1.3)) * 6;
    const sprite = SPRITES.people[index]![(beatOf(frame, 5) + index) % 2]!;
    sprites.blit(sprite, { x: x + (index - 0.5) * Math.min(44, width / 2), y: y - 26 - hop, scale: 1.125 });
  }
  sprites.blit(SPRITES.plea, { x, y: y - 68 + sway(frame, 3) * 2 });
}

/** Nobody is killed: people who are bombed are blown clear, and float off. */
function drawEscape(frame: Frame, x: number, { at, storeys }: NonNullable<Lot['fled']>): void {
  const progress = since(frame, at) / ESCAPE_SECONDS;
  if (progress >= 1) return;
  const moved = frame.reducedMotion ? 0.3 : progress;
  const thrown = 1 - (1 - moved) ** 6;
  const opacity = Math.min(1, 5 * (1 - progress));
  for (const index of range(PEOPLE.count)) {
    const place = {
      x: x + (index - 0.5) * (110 * thrown + 60 * moved),
      y: roofY(storeys) - 110 * thrown + 150 * moved,
    };
    frame.sprites.blit(SPRITES.parachutes[index]!, { x: place.x, y: place.y - 30, opacity });
    frame.sprites.blit(SPRITES.people[index]![0]!, { ...place, opacity });
  }
}

function drawRoof(frame: Frame, state: State, building: Lot, at: Point): void {
  const { sprites } = frame;
  const { buildings, helicopter, row, stage } = state;
  const { roof } = building;
  if (roof === 'people') {
    drawPeople(frame, at, building.width * stretchOf(state));
    return;
  }
  if (roof) sprites.blit(SPRITES[roof], { x: at.x, y: at.y - 30 });
  if (stage === 'down' || endangersPeople(buildings, building)) return;
  const isSighted = buildingAt(buildings, helicopter.x) === building && isOnTarget(building, helicopter.x);
  sprites.blit(facadeFor(state, building).targets[isSighted ? 1 : 0], { x: at.x, y: at.y - 2 });
  if (!isInTheWay(building, row)) return;
  // It lies on the wall, since the helicopter needs the air above.
  sprites.blit(SPRITES.warning, { x: at.x, y: at.y + 36 + sway(frame, 9) * 3, scale: 0.875 });
}

function drawBuilding(frame: Frame, state: State, building: Lot, x: number): Point {
  const { sprites } = frame;
  const { storeys, variant, struckAt, blowsAt } = building;
  const facade = facadeFor(state, building);
  const shock = Math.max(0, 1 - since(frame, struckAt) / WOBBLE.seconds);
  const lean = shock * WOBBLE.reach * sway(frame, WOBBLE.speed);
  const top = { x: x + lean * storeys, y: roofY(storeys) };
  if (!storeys) {
    sprites.blit(facade.rubble, top);
  } else if (variant === 'tank') {
    sprites.blit(facade.tank, { x: x + (blowsAt ? sway(frame, 90) * 3 : 0), y: roofY(storeys / 2) });
  } else {
    for (let index = storeys - 1; index >= 0; index--) {
      sprites.blit(facade.storey(index), { x: x + lean * (index + 1), y: roofY(index + 0.5) });
    }
    sprites.blit(struckAt === undefined ? facade.cornice : facade.broken, top);
  }
  return top;
}

/** It tips about the corner of its stump, and slides down onto whatever is next door. */
function drawFall(frame: Frame, state: State, fall: ReadonlyState<Fall>): void {
  const { from, stump, storeys, direction, startedAt } = fall;
  const stretch = stretchOf(state);
  const facade = facadeFor(state, from);
  const progress = clamp(since(frame, startedAt) / TOPPLE.seconds, 0, 1);
  const eased = frame.reducedMotion ? 0.3 : 0.25 * progress + 0.75 * progress ** 2;
  const opacity = frame.reducedMotion ? 1 - progress : 1;
  const angle = direction * LAST_LEAN * eased;
  const half = (direction * from.width * stretch) / 2;
  const landing = Math.min(GROUND_Y, roofY(state.buildings[from.lot + direction]?.storeys ?? 0));
  const pivot = { x: from.x * stretch + half, y: mix(roofY(stump), landing, eased ** 3) };
  for (let index = storeys - 1; index >= 0; index--) {
    const at = turned(pivot, angle, -half, -(index + 0.5) * STOREY);
    frame.sprites.draw(facade.storey(stump + index), { ...at, angle, opacity });
  }
  frame.sprites.draw(facade.broken, { ...turned(pivot, angle, -half, -storeys * STOREY), angle, opacity });
}

export function drawCity(frame: Frame, state: State): void {
  const slide = slideOf(frame, state);
  const xOf = ({ x }: Lot) => x * stretchOf(state) + slide;
  for (const building of state.buildings) {
    const top = drawBuilding(frame, state, building, xOf(building));
    if (building.storeys) drawRoof(frame, state, building, top);
  }
  for (const fall of state.falls) drawFall(frame, state, fall);
  for (const building of state.buildings) if (building.fled) drawEscape(frame, xOf(building), building.fled);
}
