// The seed of a run that was given none. This reads the date and real chance, so it is no part of the rules.
import type { CommonSettings, SettingRules } from '../core/settings.js';

/** For a mode whose run is the same for everyone all day. */
export const seedOfTheDay = (rules: SettingRules, settings: CommonSettings): string | undefined =>
  rules.seedFor?.(settings, new Date().toISOString().slice(0, 10));

export const randomSeed = (): string => Math.random().toString(36).slice(2);
