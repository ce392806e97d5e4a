// The way in to watching, racing and carrying on. This folder is one download, fetched only by a page that uses it.
import { nothing } from 'lit';
import type { Run } from '../../core/run.js';
import type { Rival, RunPlan } from '../run/services.js';
import type { Session } from '../run/session.js';
import type { Screen } from '../screens/buttons.js';
import type { ResultExtras } from '../screens/game-over-screen.js';
import type { TitleExtras } from '../screens/title-screen.js';
import { Challenge, rivalOf } from './challenge.js';
import extrasStyles from './extras.css?inline';
import { renderVerdict, titleExtras, watchButton } from './extras.js';
import { fastForward } from './fast-forward.js';
import { Keeper } from './keeper.js';
import { linkTo } from './links.js';
import { REPLAY_MESSAGES } from './messages.js';
import { differenceOf, offeredRules } from './offer.js';
import { openRecording, type Recording } from './recording.js';
import { AlreadyEnded, Refusals } from './refusals.js';
import type { ReplayServices } from './services.js';
import { renderViewerBar, renderViewerScreen } from './viewer-screen.js';
import viewerStyles from './viewer.css?inline';
import { Viewer } from './viewer.js';

/** One element's replays. */
export class Replays {
  readonly messages = REPLAY_MESSAGES;
  readonly styles = [extrasStyles, viewerStyles];
  readonly #services: ReplayServices;
  readonly #refusals: Refusals;
  readonly #challenge: Challenge;
  readonly #keeper: Keeper;
  /** Made as the result shows, since a browser lets a page share only straight after a press. */
  #link?: { run: Run; shareUrl: string; url: Promise<string | undefined> };

  constructor(services: ReplayServices) {
    const { host, events, lifecycle } = services;
    this.#services = services;
    this.#refusals = new Refusals(events);
    this.#challenge = new Challenge(services, this.#refusals);
    this.#keeper = new Keeper(services);
    host.addController({
      hostUpdate: () => {
        // A refusal shows until the player goes on from the title screen.
        if (lifecycle.state.phase === 'playing') this.#refusals.message = undefined;
      },
    });
  }

  /** Whether it is known if the next run is a race. */
  get isReady(): boolean {
    return this.#challenge.isSettled;
  }

  get offersKeptRun(): boolean {
    return this.#keeper.offered !== undefined;
  }

  followChallenge(): void {
    this.#challenge.follow();
  }

  settleChallenge(): Promise<void> {
    return this.#challenge.settle();
  }

  planRace(): RunPlan | undefined {
    return this.#challenge.plan();
  }

  /** Nothing if the replay is refused. */
  async view(input: unknown, signal: AbortSignal, isWary = true): Promise<Viewer | undefined> {
    const open = () => openRecording(this.#services, input, { signal, isWary });
    const recording = await this.#refusals.guard(open, signal);
    return recording && new Viewer(this.#services, recording);
  }

  /** Nothing if the replay is refused. */
  restore(input: unknown, signal: AbortSignal): Promise<RunPlan | undefined> {
    return this.#refusals.guard(async () => {
      const recording = await openRecording(this.#services, input, { signal, isWary: false });
      if (!recording) return undefined;
      const { replay, gameplay, played } = recording;
      if (played.over || replay.endedBy) throw new AlreadyEnded();
      // The page's own rules know which best score the run counts for.
      const rules = offeredRules(this.#services, replay) ?? recording.rules;
      const rival = await this.#rivalBeside(recording, signal);
      return { gameplay, rules, seed: replay.seed, restored: played, rival };
    }, signal);
  }

  async restoreKeptRun(signal: AbortSignal): Promise<RunPlan | undefined> {
    const kept = this.#keeper.offered;
    if (!kept) return undefined;
    const plan = await this.restore(kept.replay, signal);
    if (plan) this.#keeper.adopt(plan.restored!, kept);
    else if (this.#refusals.message) this.#keeper.discard();
    return plan && { ...plan, playedAt: kept.speed };
  }

  titleExtras(screen: Screen): TitleExtras {
    const { host } = this.#services;
    const challenge = this.#challenge;
    return titleExtras(screen, {
      challenge,
      refusal: this.#refusals.message,
      offersKeptRun: this.offersKeptRun,
      watch: () => this.#watch(async () => new Viewer(this.#services, challenge.recording!)),
      skip: () => {
        challenge.skip();
        host.focus();
        host.requestUpdate();
      },
    });
  }

  resultExtras(screen: Screen, session: Session): ResultExtras | undefined {
    if (!session.result) return undefined;
    const { run } = session;
    const { challenge, shareUrl } = this.#services.config.options;
    const watch = () => this.#watch((signal) => this.view(run.replay(), signal, false));
    return {
      verdict: renderVerdict(screen, session),
      buttons: challenge || shareUrl ? watchButton(screen, watch) : undefined,
      link: shareUrl ? this.#linkTo(run, shareUrl) : undefined,
    };
  }

  renderViewerBar(screen: Screen): unknown {
    const { lifecycle, onGesture } = this.#services;
    const { viewer } = lifecycle.state;
    if (!viewer) return nothing;
    const { recording } = viewer;
    const takeUp = offeredRules(this.#services, recording.replay) && (() => this.#challenge.take(recording));
    return renderViewerBar(screen, { viewer, takeUp, close: () => lifecycle.closeViewer(), onGesture });
  }

  renderViewerScreen(screen: Screen, viewer: Viewer): unknown {
    const { host, onGesture } = this.#services;
    return renderViewerScreen(screen, viewer, () => {
      onGesture();
      host.focus();
    });
  }

  /** For the player's own press of Watch. */
  #watch(open: (signal: AbortSignal) => Promise<Viewer | undefined>): void {
    this.#services.onGesture();
    void this.#services.lifecycle.watch(true, open);
  }

  /** A race that is carried on has its rival again, as long as the challenge stands. */
  async #rivalBeside({ replay, rules, played }: Recording, signal: AbortSignal): Promise<Rival | undefined> {
    await this.#challenge.settle();
    const { recording } = this.#challenge;
    if (recording?.replay.seed !== replay.seed || differenceOf(recording.rules.settings, rules.settings)) {
      return undefined;
    }
    const rival = rivalOf(recording);
    await fastForward(rival, { toTick: played.tick, signal });
    return rival;
  }

  #linkTo(run: Run, shareUrl: string): Promise<string | undefined> {
    const { host, events } = this.#services;
    if (this.#link?.run !== run || this.#link.shareUrl !== shareUrl) {
      const url = linkTo(run.replay(), shareUrl, host.ownerDocument).catch((error: Error) => {
        events.fail({ kind: 'replay', message: `The run is shared without its link: ${error.message}` });
        return undefined;
      });
      this.#link = { run, shareUrl, url };
    }
    return this.#link.url;
  }
}
