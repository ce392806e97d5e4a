// The scene that every contender draws: a 360 × 640 field of enemies that sink at 45° and bounce off the walls.
import { mapValues } from './samples.js';
import { PEERS } from './site.js';

export const OURS = 'sling-shooter';
export const FROM_NPM = `${OURS} from npm`;

/** About how long an enemy takes to land at the default speed. From then on, the crowd keeps its size. */
const FALL_SECONDS = 15.3;

export const FILL_TICKS = Math.ceil(FALL_SECONDS + 1) * 60;

/** The settings that keep that many enemies in the air. */
export const crowdSettings = (count) => ({
  seed: 'crowd',
  spawnInterval: FALL_SECONDS / count,
  speedup: 0,
  orangeChance: 1,
  lives: 0,
});

/** Markup for a game with those settings. */
export function markupOf(tag, settings, children = '') {
  const attributes = Object.entries(settings).map(
    ([name, value]) => `${name.replace(/[A-Z]/g, '-$&').toLowerCase()}="${value}"`,
  );
  return `<${tag} ${attributes.join(' ')}>${children}</${tag}>`;
}

export const crowdMarkup = (count) => markupOf(OURS, { ...crowdSettings(count), autostart: '' });

/** The URL of each contender's scene. */
export const crowdPages = (site, count) => ({
  [OURS]: site.publish(OURS, crowdMarkup(count)),
  ...mapValues(PEERS, (script) => `${site.publish(script, '<div id="stage"></div>')}?count=${count}`),
});

/** Waits until a scene is running, and for ours until the crowd has gathered. */
export async function gather(page, count) {
  await page.evaluate(() => probe.started);
  if (!(await page.$(OURS))) return;
  const gathered = await page.evaluate(async (ticks) => {
    await probe.skip(ticks);
    return probe.game.snapshot().entities.length;
  }, FILL_TICKS);
  if (Math.abs(gathered - count) > Math.max(1, count / 50)) {
    throw new Error(`The scene has ${gathered} enemies, not ${count}.`);
  }
}
