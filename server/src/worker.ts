// What each thread of the verifier's pool runs.
import { verify, type Claim } from './games.js';

export default async function check(claim: Claim) {
  const verdict = await verify(claim);
  if (!verdict.ok) return verdict;
  const { ok, score, time, stats, replay } = verdict;
  const actions = replay!.actions.length;
  return { ok, score, time, actions, stats: JSON.stringify(stats), replay: JSON.stringify(replay) };
}

export type Checked = Awaited<ReturnType<typeof check>>;
export type VerifiedRun = Extract<Checked, { ok: true }>;
