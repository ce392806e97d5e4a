// A busy moment of each game, on a phone.
import { markupOf } from './crowd.js';

const [UPRIGHT, SIDEWAYS] = [
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];

/** The screen that each is played on, its settings, and the second at which the moment begins. */
export const MOMENTS = {
  'sling-shooter': { screen: UPRIGHT, from: 105, settings: { mode: 'arcade', difficulty: 'hard', lives: 0 } },
  'whack-a-mole': { screen: UPRIGHT, from: 20, settings: { difficulty: 'hard' } },
  'sky-bombardier': { screen: SIDEWAYS, from: 15, settings: { city: 99, energy: 0, spawnInterval: 1 } },
  'jetpack-run': { screen: SIDEWAYS, from: 26, settings: { difficulty: 'hard', health: 0, coinRate: 2 } },
};

/** Lets a bot play a game up to its moment, with sound on, and returns what `use` makes of the tab. */
export function visitMoment({ site, visit }, tag, use) {
  const { screen, from, settings } = MOMENTS[tag];
  const url = site.publish(tag, markupOf(tag, { ...screen, ...settings, seed: 'busy' }));
  const viewport = { ...screen, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
  return visit(url, { viewport }, async (tab) => {
    await tab.page.tap(`${tag} >>> [part~=play-button]`);
    await tab.page.evaluate(async (ticks) => {
      await probe.started;
      probe.handToBot();
      await probe.skip(ticks, 3);
      await probe.frames(20);
    }, from * 60);
    return use(tab);
  });
}
