import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import * as stockPlanck from 'planck';
import { build } from 'vite';
import * as headless from '../../dist/headless.js';
import { root } from '../../scripts/run.js';
import { patchedPlanck } from '../../scripts/vite/planck.js';
import { playBot } from '../support/aiming.js';

const load = (code) => import(`data:text/javascript;base64,${Buffer.from(code).toString('base64')}`);

async function bundled(input, plugins) {
  const { output } = await build({
    root,
    configFile: false,
    publicDir: false,
    logLevel: 'silent',
    plugins,
    build: { write: false, minify: false, rolldownOptions: { input, preserveEntrySignatures: 'strict' } },
  });
  return output[0].code;
}

const stockHeadless = await load(await bundled(join(root, 'src/entries/headless.ts'), []));
const patched = await load(await bundled('planck', [patchedPlanck()]));

/** Read from the refusal of an unknown one, so that a new mode is compared without being listed here. */
function modes() {
  try {
    headless.createRun('sling-shooter', { mode: '?' });
  } catch ({ message }) {
    return message.match(/one of (.+)\./)[1].split(', ');
  }
}

describe('the headless entry plays exactly as it does with stock Planck', () => {
  function playOn({ createRun }, options) {
    const hash = createHash('sha256');
    const watch = (snapshot) => hash.update(JSON.stringify(snapshot));
    return { events: playBot(createRun('sling-shooter', options), { watch }), hash: hash.digest('hex') };
  }

  const RUNS = [
    { seed: 'crowd', spawnInterval: 0.02, enemySpeed: 150, fieldWidth: 280, lives: 0, timeLimit: 8 },
    { seed: 'fast', spawnInterval: 0.03, enemySpeed: 600, switchInterval: 0.1, lives: 0, timeLimit: 10 },
    { seed: 'slow', spawnInterval: 0.1, enemySpeed: 5, fieldWidth: 280, lives: 0, timeLimit: 12 },
    ...modes().map((mode) => ({ seed: mode, mode, ...(mode !== 'daily' && { lives: 0, timeLimit: 180 }) })),
  ];
  for (const options of RUNS) {
    it(`with the seed "${options.seed}"`, () => {
      const trimmed = playOn(headless, options);
      assert.ok(trimmed.events.at(-1).score > 0);
      assert.deepEqual(trimmed, playOn(stockHeadless, options));
    });
  }
});

describe('the patched Planck, in another scene,', () => {
  /** Circles, triangles and bullets that a force drives into each other and into the walls of a box. */
  function scene({ World, CircleShape, PolygonShape }, fixtureOf) {
    const polygon = (...corners) => new PolygonShape(corners.map(([x, y]) => ({ x, y })));
    const world = new World({ gravity: { x: 0, y: -3 }, allowSleep: false });
    for (const [x, y] of [
      [-10, 0],
      [10, 0],
      [0, -10],
      [0, 10],
    ]) {
      world.createBody({ position: { x, y } }).createFixture(polygon([-5, -5], [5, -5], [5, 5], [-5, 5]));
    }
    let touches = 0;
    world.on('begin-contact', () => touches++);
    const bodies = Array.from({ length: 24 }, (_, index) => {
      const position = { x: (index % 5) * 1.7 - 3.5, y: index * 0.3 - 3.5 };
      const body = world.createBody({
        type: 'dynamic',
        position,
        bullet: index % 4 === 0,
        linearDamping: index % 2,
      });
      const shape = index % 3 ? new CircleShape(0.2 + index / 60) : polygon([-0.6, 0], [0.6, 0], [0, 1]);
      body.createFixture(shape, { restitution: (index % 3) / 2, ...fixtureOf(index) });
      body.setLinearVelocity({ x: index % 4 ? 3 : 60, y: index - 12 });
      return body;
    });
    for (let tick = 0; tick < 300; tick++) {
      if (tick === 150) world.destroyBody(bodies.pop());
      for (const body of bodies) body.applyForceToCenter({ x: -body.getPosition().x, y: 0 });
      world.step(1 / 60);
    }
    const places = bodies.map((body) => [body.getPosition().x, body.getPosition().y]);
    return { touches, places };
  }

  const FIXTURES = {
    'forces and bullets that bounce': () => ({}),
    'categories that pass through each other': (index) => ({
      filterCategoryBits: 2 << (index % 3),
      filterMaskBits: ~(2 << (index % 3)) & 0xffff,
    }),
  };
  for (const [use, fixtureOf] of Object.entries(FIXTURES)) {
    it(`behaves exactly as stock with ${use}`, () => {
      const expected = scene(stockPlanck, fixtureOf);
      assert.ok(expected.touches > 100);
      assert.deepEqual(scene(patched, fixtureOf), expected);
    });
  }

  for (const options of [2, { density: 2 }, { isSensor: true }, { filterGroupIndex: 1 }]) {
    it(`refuses a fixture with ${JSON.stringify(options)}, which it would get wrong`, () => {
      const body = new patched.World().createBody();
      assert.throws(() => body.createFixture(new patched.CircleShape(1), options), /This Planck has no/);
    });
  }

  for (const options of [{ angle: 1 }, { angularVelocity: 1 }]) {
    it(`refuses a body with ${JSON.stringify(options)}`, () => {
      assert.throws(() => new patched.World().createBody(options), /This Planck has no rotation/);
    });
  }

  it('lacks the methods that are listed as unused', () => {
    assert.equal(new patched.World().rayCast, undefined);
  });
});

it("the build fails when the patch does not fit Planck's source", async () => {
  const patch = '--- a/src/Settings.ts\n+++ b/src/Settings.ts\n@@ -1 +1 @@\n-abracadabra\n+magic\n';
  await assert.rejects(bundled('planck', [patchedPlanck(patch)]), /does not fit .*Settings\.ts/);
});
