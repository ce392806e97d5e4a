import { html, icon, ICONS, type Progress, type Screen } from '../../kit/index.js';
import { ACHIEVEMENTS, type Achievement } from './sim/tuning.js';

export const GOAL_MESSAGES = {
  achievements: 'Achievements',
  'goal.kills': '{count}/{needed} moles',
  'goal.fire': '{count}/{needed} fire moles',
  'goal.zombie': '{count}/{needed} zombies',
  'goal.misses': '{count}/{needed} misses',
  'goal.earned': 'Earned',
  ...Object.fromEntries(ACHIEVEMENTS.map(({ id, name }) => [`achievement.${id}`, name])),
} as const;

/** Classic's achievements panel. A star stays once it is earned. Until then, the count beside it is this round's. */
export function renderGoals({ translator }: Screen, { mode, achievements, stats }: Progress) {
  if (mode !== 'classic') return undefined;
  const goal = ({ id, counted, needed }: Achievement) => {
    const earned = achievements.includes(id) ? 'earned' : '';
    const count = earned ? needed : Math.min(needed, stats?.[counted] ?? 0);
    return html`<li class=${earned} part="goal ${earned}">
      ${icon(ICONS.star)}
      <p>
        ${translator.text(`achievement.${id}`)}<small
          >${translator.text(`goal.${counted}`, { count, needed })}</small
        >
        <span class="unseen">${earned && translator.text('goal.earned')}</span>
      </p>
    </li>`;
  };
  return html`<div class="pill goals" part="achievements" role="group" aria-labelledby="goals">
    <h2 id="goals">${translator.text('achievements')}</h2>
    <ul>
      ${ACHIEVEMENTS.map(goal)}
    </ul>
  </div>`;
}
