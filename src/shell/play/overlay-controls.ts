import { tidy } from '../../core/maths.js';
import { toProperty, wordsOf } from '../../platform/attributes.js';
import type { Control } from '../../ui/link.js';
import type { Shell } from '../shell.js';

/** Describes a control for each attribute that an overlay names, from the game's tables. */
export function describeControls({ game, config, words, stage }: Shell, list: string | null): Control[] {
  return wordsOf(list).flatMap((attribute): Control | [] => {
    const name = toProperty(attribute);
    if (!Object.hasOwn(config.table, name)) return [];
    const { kind, min, max, options } = config.table[name]!;
    const deferred = name in game.rules.table || name === 'seed';
    const current = { ...config.resolve().settings, ...config.options }[name as never] as unknown;
    const label = words.all[`setting.${attribute}`] ?? attribute;
    const common = { attribute, label, deferred, value: String(current), suffix: '' };

    if (name === 'width' || name === 'height') {
      // Bounded, so that the player cannot shrink the game until its controls are out of reach.
      const value = String(typeof current === 'number' ? current : stage.box[name]);
      return { ...common, kind: 'number', value, min: 280, max: 3840, step: 1 };
    }
    switch (kind) {
      case 'boolean':
        return { ...common, kind: 'switch' };
      case 'keyword': {
        const named = options!.map((option): [string, string] => [
          option,
          words.text(`${attribute}.${option}`),
        ]);
        return { ...common, kind: 'choice', options: named };
      }
      case 'chance': {
        const share = current as number;
        const suffix = words.number(share, { style: 'percent' });
        return {
          ...common,
          kind: 'percent',
          value: String(tidy(share * 100)),
          suffix,
          min,
          max: max! * 100,
          step: 1,
        };
      }
      case 'text':
        return { ...common, kind: 'text', value: config.given[name] ?? '' };
      default: {
        const suffix = kind === 'duration' ? words.text('unit.seconds') : '';
        return { ...common, kind: 'number', suffix, min, max, step: kind === 'integer' ? 1 : undefined };
      }
    }
  });
}
