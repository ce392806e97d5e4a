import type { Cave } from './cave.js';
import { emptyScene } from './layout.js';
import type { JetpackEntity, JetpackScene, Thing } from './types.js';

function describeThing(thing: Thing): JetpackEntity {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- Named only to be left out.
  const { age, behave, ...entity } = thing;
  return entity;
}

/** A plain copy of the cave, for a snapshot. */
export function describeCave({ settings, health, cameraX, distance, things }: Cave): JetpackScene {
  return { ...emptyScene(settings), health, cameraX, distance, entities: [...things].map(describeThing) };
}
