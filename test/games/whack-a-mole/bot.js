export const whack = (hole) => ({ type: 'whack', hole });

const WORTH = ['zombie', 'fire', 'standard'];

/** Plays a round at 7.5 whacks a second, best mole first. `wants` may spare a mole. Returns the events. */
export function playRound(run, wants = () => true) {
  const events = [];
  while (run.snapshot().phase === 'playing') {
    const [mole] = run
      .snapshot()
      .entities.filter(wants)
      .sort((a, b) => WORTH.indexOf(a.variant) - WORTH.indexOf(b.variant) || a.id - b.id);
    if (mole) run.act(whack(mole.hole));
    events.push(...run.step(8));
  }
  return events;
}
