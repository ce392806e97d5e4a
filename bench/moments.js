// A busy moment of each game, on a phone.
import { markupOf } from './crowd.js';

const [UPRIGHT, SIDEWAYS] = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];

/** Each has its game, the screen that it is played on, the second at which it begins, and then its settings. */
export const MOMENTS = {
  arcade: { tag: 'sling-shooter', screen: UPRIGHT, from: 105, mode: 'arcade', difficulty: 'hard', lives: 0 },
  quest: { tag: 'sling-shooter', screen: UPRIGHT, from: 120, mode: 'quest', lives: 0 },
  'whack-a-mole': { tag: 'whack-a-mole', screen: UPRIGHT, from: 20, difficulty: 'hard' },
  rush: { tag: 'whack-a-mole', screen: UPRIGHT, from: 60, mode: 'rush' },
  'sky-bombardier': {
    tag: 'sky-bombardier',
    screen: SIDEWAYS,
    from: 15,
    city: 99,
    energy: 0,
    spawnInterval: 1,
  },
  campaign: { tag: 'sky-bombardier', screen: UPRIGHT, from: 90, mode: 'campaign', energy: 0 },
  'jetpack-run': {
    tag: 'jetpack-run',
    screen: SIDEWAYS,
    from: 26,
    difficulty: 'hard',
    health: 0,
    coinRate: 2,
  },
  dash: { tag: 'jetpack-run', screen: UPRIGHT, from: 90, mode: 'dash', health: 0 },
};

/** Lets a bot play a game up to its moment, with sound on, and returns what `use` makes of the tab. */
export function visitMoment({ site, visit }, { tag, screen, from, ...settings }, use) {
  const url = site.publish(tag, markupOf(tag, { ...screen, ...settings, seed: 'busy' }));
  const viewport = { ...screen, isMobile: true, hasTouch: true };
  return visit(url, { viewport }, async (tab) => {
    await tab.page.tap(`${tag} >>> [part~=play-button]`);
    await tab.page.evaluate(async (ticks) => {
      await probe.started;
      probe.handToBot();
      await probe.skip(ticks, 3);
    }, from * 60);
    // Only now, or the game would have taken the skipping for a slow device.
    await tab.page.setViewport({ ...viewport, deviceScaleFactor: 3 });
    await tab.page.evaluate(() => probe.frames(20));
    return use(tab);
  });
}
