// The part of the player that only a run needs. It is downloaded beside a game's own gameplay.
export { PressGuard } from '../input/press-guard.js';
export { whenTurnedOutOfView } from '../element/turning.js';
export { ControlCentre } from './controls/control-centre.js';
export { loadReplays } from './load-replays.js';
export { messagesOf } from './messages.js';
export { Session } from './run/session.js';
export { companionLink } from './screens/companion-link.js';
export { playScreenStyles, renderPlayScreen } from './screens/play-screen.js';
export { validateNames } from './validate-names.js';
