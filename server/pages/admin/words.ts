// How figures, dates and players are written. The page is in English.
import { html, nothing } from 'lit';
import type { Person } from '../../src/admin/answers.js';

const LOCALE = navigator.languages.find((language) => language.startsWith('en-')) ?? 'en-GB';

export const number = (value: number) => Math.round(value).toLocaleString(LOCALE);
export const count = (value: number, noun: string) => `${number(value)} ${noun}${value === 1 ? '' : 's'}`;
export const percent = (share: number | null) => (share === null ? '–' : `${Math.round(share * 100)}%`);

export function minutes(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}

export const moment = (time: string | number, timeZone: string) =>
  new Date(time).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short', timeZone });

export const day = (date: string) =>
  new Date(date).toLocaleDateString(LOCALE, { day: 'numeric', month: 'short', timeZone: 'UTC' });

export function periodName(period: string): string {
  const [year, week] = period.split('-W');
  return week ? `Week ${Number(week)}, ${year}` : `${day(period)} ${period.slice(0, 4)}`;
}

export const nameOf = ({ name, sub, id, erased }: Person) =>
  name ?? sub ?? `${erased ? 'Erased' : 'Anonymous'} ${id.slice(0, 6)}`;

/** What they typed into the fields. */
export const contactOf = ({ fields }: Person) =>
  Object.values(fields)
    .filter((answer) => typeof answer === 'string')
    .join(' · ');

export const tagsOf = ({ banned, nameHidden, prizes }: Person) => [
  banned ? html`<span class="tag bad">Banned</span>` : nothing,
  nameHidden ? html`<span class="tag">Name hidden</span>` : nothing,
  prizes.map(({ id }) => html`<span class="tag won">${id}</span>`),
];
