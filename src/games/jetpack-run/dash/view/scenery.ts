// Draws the scenery that scrolls by, from far to near.
import { noise, repeatAcross, type Frame, type ReadonlyState } from '../../../../kit/index.js';
import { CEILING_Y, FLOOR_Y, progressAt } from '../sim/tuning.js';
import type { DashState } from '../sim/types.js';
import { BURIED, LANDS, PORTAL_REACH, STREAK, type Land } from './lands.js';

const CAVE_HEIGHT = FLOOR_Y - CEILING_Y;
/** How far a prop's foot is from its middle. */
const PROP_FOOT = 66;
/** The first row of stones lies this deep in the rock, and the next that much deeper. */
const STONES = { depth: 96, spacing: 64 };

const PORTAL_MOTES = 22;

const pick = <Item>(items: Item[], chance: number): Item => items[Math.floor(chance * 97) % items.length]!;

/** `parallax` is the share of the camera's speed at which a layer scrolls. */
const layersOf =
  ({ viewport: { left, right } }: Frame, cameraX: number) =>
  (parallax: number, gap: number, draw: (x: number, chance: number) => void) => {
    const shift = cameraX * parallax;
    repeatAcross({ left: left + shift - gap, right: right + shift }, gap, (x, chance) =>
      draw(x - shift, chance),
    );
  };

/** The next land's motes rise through it. */
function drawPortal({ sprites, time, reducedMotion }: Frame, { portal, mote }: Land, x: number): void {
  sprites.blit(portal, { x, y: CEILING_Y + CAVE_HEIGHT / 2 });
  for (let index = 1; index <= PORTAL_MOTES; index++) {
    const risen = (index / PORTAL_MOTES + (reducedMotion ? 0 : time * 0.4)) % 1;
    sprites.blit(mote, {
      x: x + (noise(index) - 0.5) * PORTAL_REACH,
      y: FLOOR_Y - risen * CAVE_HEIGHT,
      scale: 2,
    });
  }
}

/** All that lies behind the play. A host's backdrop takes its place. */
export function drawScenery(frame: Frame, dash: ReadonlyState<DashState>, cameraX: number): void {
  const { sprites, theme, viewport, reducedMotion } = frame;
  if (theme.images.backdrop) return;
  const { landmark, standing, hanging, mote } = LANDS[dash.land]!;
  const layer = layersOf(frame, cameraX);

  layer(0.14, 330, (x, chance) => {
    const scale = chance > 0.5 || landmark.height > CAVE_HEIGHT ? 1 : 0.75;
    sprites.blit(landmark, { x: x + chance * 110, y: FLOOR_Y + 10 - (landmark.height * scale) / 2, scale });
  });
  layer(0.3, 70, (x, chance) => {
    const drift = reducedMotion ? 0 : Math.sin(frame.time + chance * 40) * 14;
    sprites.blit(mote, { x, y: CEILING_Y + 30 + chance * (CAVE_HEIGHT - 60) + drift, opacity: 0.6 });
  });
  layer(0.42, 210, (x, chance) => {
    const scale = pick([0.625, 0.75, 1], chance);
    sprites.blit(hanging, { x: x + chance * 90, y: CEILING_Y + PROP_FOOT * scale, scale, angle: Math.PI });
  });
  layer(0.55, 170, (x, chance) => {
    const scale = pick([0.625, 0.75, 1], noise(chance));
    sprites.blit(pick(standing, chance), { x: x + chance * 70, y: FLOOR_Y - PROP_FOOT * scale, scale });
  });
  if (!reducedMotion && !dash.ending) {
    const share = progressAt(dash.player.x);
    layer(2.2, 130, (x, chance) => {
      if (chance < share) sprites.blit(STREAK, { x, y: CEILING_Y + noise(chance) * CAVE_HEIGHT });
    });
  }
  layer(1, 130, (x, chance) => {
    for (let y = FLOOR_Y + STONES.depth; y < viewport.bottom + 20; y += STONES.spacing) {
      const own = noise(chance + y);
      if (own < 0.6) sprites.blit(pick(BURIED, own), { x: x + own * 100, y: y + own * 40 });
    }
  });

  for (const [index, border] of dash.borders.slice(0, -1).entries()) {
    const x = border - cameraX;
    if (x > viewport.left - PORTAL_REACH && x < viewport.right + PORTAL_REACH) {
      drawPortal(frame, LANDS[index + 1]!, x);
    }
  }
}

/** Over a host's backdrop, there is only the host's own ground. */
export function drawGround(frame: Frame, dash: ReadonlyState<DashState>, cameraX: number): void {
  const { backdrop, ground } = frame.theme.images;
  if (backdrop && !ground) return;
  const { floor, ceiling } = LANDS[dash.land]!;
  // Our tiles have their surface through their middle, and a host's along its top.
  const depth = ground ? ground.box.height / 2 : 0;
  layersOf(frame, cameraX)(1, 120, (x) => {
    frame.sprites.blit(floor, { x, y: FLOOR_Y + depth });
    frame.sprites.blit(ceiling, { x, y: CEILING_Y - depth, angle: Math.PI });
  });
}
