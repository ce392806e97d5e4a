import type { Records } from '../../storage/records.js';
import type { Deeds, Lesson } from '../definition.js';

const FIRST_SCORE: Lesson = {
  message: 'hint',
  isLearnt: ({ actions, causes }) => actions.size > 0 && causes.size > 0,
};

/** A new player's lessons, one at a time. They go for good once all have been learnt in one run. */
export class Tutorial {
  readonly #records: Records;
  readonly #onChange: () => void;
  readonly #deeds = { actions: new Set<string>(), causes: new Set<string>() };
  readonly #first?: Lesson;
  /** The choice that says that these lessons have been learnt. Each mode's have their own. */
  readonly #choice: string;
  #lessons: Lesson[];

  constructor(records: Records, lessons: Lesson[] = [FIRST_SCORE], onChange: () => void) {
    this.#onChange = onChange;
    this.#records = records;
    this.#first = lessons[0];
    this.#choice = this.#first?.message === FIRST_SCORE.message ? 'taught' : `taught:${this.#first?.message}`;
    this.#lessons = records.choices[this.#choice] ? [] : lessons;
  }

  get isOnFirstLesson(): boolean {
    return this.#lessons.length > 0 && this.#lessons[0] === this.#first;
  }

  /** The message key of the hint to show now, if any. */
  get hint(): string | undefined {
    return this.#lessons[0]?.message;
  }

  /** Notes the type of an action, or the cause of a score. */
  note(kind: keyof Deeds, name: string): void {
    if (!this.#lessons.length) return;
    const { hint } = this;
    this.#deeds[kind].add(name);
    this.#lessons = this.#lessons.filter((lesson) => !lesson.isLearnt(this.#deeds));
    if (this.hint !== hint) this.#onChange();
    if (!this.#lessons.length) this.#records.saveChoice(this.#choice, true);
  }
}
