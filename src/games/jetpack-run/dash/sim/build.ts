// Turns a stretch's design into things.
import { xOf, yOf, type Leg } from './course.js';
import type { Dash } from './dash.js';
import { addBoomerang, addDragon, addRail, addSpinner, addTunnel, addWall, beside } from './hazards.js';
import { addCoin, addGift, addRing, addTrails, WORTH } from './rewards.js';
import type { Part } from './stretches.js';
import { COINS } from './tuning.js';

function addPart(dash: Dash, leg: Leg, part: Part): void {
  const { at } = part;
  switch (part.type) {
    case 'wall':
      return addWall(dash, leg, part);
    case 'rail':
      return addRail(dash, leg, part);
    case 'tunnel':
      return addTunnel(dash, leg, part);
    case 'spinner':
      return addSpinner(dash, leg, part);
    case 'boomerang':
      return addBoomerang(dash, leg, part);
    case 'dragon':
      return addDragon(dash, leg, part);
    case 'ring':
      return addRing(dash, leg, at);
    case 'gift':
      return addGift(dash, xOf(leg, at), yOf(leg, at) - part.rise * leg.up, part.gift);
    case 'ruby':
      return addCoin(
        dash,
        xOf(leg, at),
        beside(leg, at, part.side * (1 - COINS.rubyRoom / leg.gap)),
        WORTH.ruby,
      );
  }
}

export function build(dash: Dash, leg: Leg): void {
  for (const part of leg.stretch.parts) addPart(dash, leg, part);
  addTrails(dash, leg);
}
