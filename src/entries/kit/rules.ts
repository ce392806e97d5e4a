// The part of the kit that needs no DOM: all that the rules of a host's own game may import.
export { clamp } from '../../core/maths.js';
export { between, pickWeighted } from '../../core/random.js';
export { boolean, chance, duration, integer, keyword, number } from '../../core/setting-kinds.js';
export { checkRules } from '../../kit/own/check-rules.js';
export { defineRules } from '../../kit/own/define-rules.js';
export type { ActionOf, RulesDefinition, Run, SettingsOf, StateOf } from '../../kit/own/rules-definition.js';
