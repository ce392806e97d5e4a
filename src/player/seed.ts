import type { CommonSettings, SettingRules } from '../core/settings.js';

/** The seed for a run that was given none. It reads the date and real chance, so it is no part of the rules. */
export function freshSeed<Settings extends CommonSettings>(
  rules: SettingRules<Settings>,
  settings: Settings,
): string {
  const today = new Date().toISOString().slice(0, 10);
  return rules.seedFor?.(settings, today) ?? Math.random().toString(36).slice(2);
}
