// Players and runs by day, as bars and as a table.
import { html } from 'lit';
import type { Statistics } from '../../src/admin/answers.js';
import { count, day, number } from './words.js';

type Day = Statistics['days'][number];

const DAY = 86_400_000;
const FEWEST_DAYS = 7;
const MOST_DAYS = 60;
const MOST_LABELS = 5;

/** The days up to the last run, with those on which nobody played. A young contest gets its first week. */
function everyDay(days: Day[]): Day[] {
  const last = Date.parse(days.at(-1)!.day);
  const first = Math.max(Date.parse(days[0]!.day), last - (MOST_DAYS - 1) * DAY);
  return Array.from({ length: Math.max((last - first) / DAY + 1, FEWEST_DAYS) }, (_, index) => {
    const date = new Date(first + index * DAY).toISOString().slice(0, 10);
    return days.find((known) => known.day === date) ?? { day: date, players: 0, runs: 0 };
  });
}

/** A round top for the scale, whose half is whole. */
function topOf(most: number): number {
  const power = 10 ** Math.floor(Math.log10(most));
  return [2, 3, 4, 6, 8, 10].map((step) => step * power).find((top) => top >= most && top % 2 === 0)!;
}

const sentenceOf = (entry: Day) =>
  `${day(entry.day)}: ${count(entry.players, 'player')}, ${count(entry.runs, 'run')}`;

export function renderChart({ days }: Statistics) {
  if (days.length === 0) return html`<p class="empty">The chart begins with the first run.</p>`;
  const shown = everyDay(days);
  const busiest = shown.reduce((best, entry) => (entry.runs > best.runs ? entry : best));
  const top = topOf(busiest.runs);
  const labelEvery = Math.ceil(shown.length / MOST_LABELS);
  // As a property, since the page's policy forbids the attribute.
  const height = (value: number) => `height: ${(100 * value) / top}%`;

  return html`<div
      class="chart"
      role="img"
      aria-label="Players and runs by day. The busiest was ${sentenceOf(busiest)}."
    >
      <div class="scale">${[top, top / 2, 0].map((value) => html`<span>${number(value)}</span>`)}</div>
      <div class="bars">
        ${shown.map(
          (entry, index) =>
            html`<div class="day" title=${sentenceOf(entry)}>
              <i class="runs" .style=${height(entry.runs)}></i>
              <i class="players" .style=${height(entry.players)}></i>
              <span>${index % labelEvery ? '' : day(entry.day)}</span>
            </div>`,
        )}
      </div>
    </div>
    <details>
      <summary>The figures</summary>
      <table>
        <thead>
          <tr>
            <th>Day</th>
            <th class="figure">Players</th>
            <th class="figure">Runs</th>
          </tr>
        </thead>
        <tbody>
          ${days.map(
            (entry) =>
              html`<tr>
                <td>${day(entry.day)}</td>
                <td class="figure">${number(entry.players)}</td>
                <td class="figure">${number(entry.runs)}</td>
              </tr>`,
          )}
        </tbody>
      </table>
    </details>`;
}
