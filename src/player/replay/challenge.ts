import { whenRemoved, whileConnected } from '../../element/base-element.js';
import type { RunRules } from '../../storage/records.js';
import type { Rival, RunPlan } from '../run/services.js';
import { challengeIn } from './links.js';
import { offeredRules } from './offer.js';
import { openRecording, type Recording } from './recording.js';
import type { Refusals } from './refusals.js';
import type { Rerun } from './rerun.js';
import type { ReplayServices } from './services.js';

export const rivalOf = ({ rerun, played }: Recording): Rerun & Rival =>
  Object.assign(rerun(), { finalScore: played.score });

/** The run that there is to beat: the host's `challenge`, the one in the page's link, or one that the player took up. */
export class Challenge {
  readonly #services: ReplayServices;
  readonly #refusals: Refusals;
  /** What the page gave when it was last read. */
  #read = '';
  #opening?: { work: AbortController; done: Promise<void> };
  /** Whether that was cut off by a failed download or the element's removal, and so is worth another try. */
  #wasCutOff = false;
  #given?: Recording;
  #taken?: Recording;

  constructor(services: ReplayServices, refusals: Refusals) {
    const { host, onChange } = services;
    this.#services = services;
    this.#refusals = refusals;
    whileConnected(host, (signal) => {
      host.ownerDocument.defaultView?.addEventListener('hashchange', onChange, { signal });
      if (this.#wasCutOff) this.#open();
    });
    whenRemoved(host, () => this.#opening?.work.abort());
  }

  get recording(): Recording | undefined {
    // The page may have answered Beat this with a seed of its own.
    const isTakenOffered = this.#taken && offeredRules(this.#services, this.#taken.replay);
    return isTakenOffered ? this.#taken : this.#given;
  }

  /** The rules to race it by. Nothing if it can only be watched. */
  get rules(): RunRules | undefined {
    return this.recording && offeredRules(this.#services, this.recording.replay);
  }

  /** The host's own stays until the host removes it. */
  get canBeSkipped(): boolean {
    return this.recording !== this.#given || !this.#services.config.options.challenge;
  }

  /** Whether all is known of what the page now gives. */
  get isSettled(): boolean {
    return !this.#opening && !this.#wasCutOff && this.#read === this.#text;
  }

  /** Starts on what the page now gives, if that is new. */
  follow(): void {
    if (this.#read !== this.#text) this.#open();
  }

  /** Resolves when it has been scored, refused or cut off. */
  async settle(): Promise<void> {
    if (this.#wasCutOff) this.#open();
    this.follow();
    while (this.#opening) await this.#opening.done;
  }

  take(recording: Recording): void {
    this.#taken = recording === this.#given ? undefined : recording;
  }

  skip(): void {
    if (this.recording === this.#given) this.#given = undefined;
    this.#taken = undefined;
  }

  /** Nothing unless there is a challenge that can be raced here. */
  plan(): RunPlan | undefined {
    const { recording, rules } = this;
    if (!recording || !rules) return undefined;
    return { gameplay: recording.gameplay, rules, seed: recording.replay.seed, rival: rivalOf(recording) };
  }

  get #text(): string {
    const { host, game, config } = this.#services;
    const { challenge, shareUrl } = config.options;
    return (challenge as string) || (shareUrl && challengeIn(host.ownerDocument, game.rules.tag));
  }

  #open(): void {
    this.#opening?.work.abort();
    this.#read = this.#text;
    this.#given = undefined;
    this.#taken = undefined;
    this.#wasCutOff = false;
    this.#refusals.message = undefined;
    const work = new AbortController();
    this.#opening = this.#read ? { work, done: this.#score(this.#read, work) } : undefined;
    this.#services.host.requestUpdate();
  }

  async #score(text: string, work: AbortController): Promise<void> {
    const { signal } = work;
    const open = async () => ({
      recording: await openRecording(this.#services, text, { signal, isWary: true }),
    });
    const opened = await this.#refusals.guard(open, signal);
    if (this.#opening?.work !== work) return;
    this.#opening = undefined;
    this.#given = opened?.recording;
    this.#wasCutOff = signal.aborted || (!!opened && !opened.recording);
    this.#services.onChange();
  }
}
