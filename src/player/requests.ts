import type { Shell } from './shell.js';

export type RequestType = `${'start' | 'pause' | 'resume' | 'reset' | 'mute' | 'config'}-request`;

interface Asked {
  muted?: boolean;
  attribute?: string;
  value?: string;
}

const GRANTS: Record<RequestType, (shell: Shell, asked: Asked) => unknown> = {
  'start-request': ({ flow }) => flow.start(true),
  'pause-request': ({ flow }) => flow.session?.pause('player'),
  'resume-request': ({ flow }) => flow.session?.resume(true),
  'reset-request': ({ flow }) => flow.reset(),
  'config-request': ({ config }, { attribute, value }) => config.change(attribute!, value!),
  'mute-request': ({ config }, { muted }) => config.change('muted', String(muted)),
};

/** Sends the player's wish out from where they acted. Unless a listener cancels, does it and returns true. */
export function request(shell: Shell, from: Element, type: RequestType, asked: Asked = {}): boolean {
  shell.playerActed = true;
  // Before the request, so that a host which cancels it and then calls start() gets what was on screen.
  if (type === 'start-request' && shell.flow.phase === 'ready') shell.config.confirmPicks();
  const granted = shell.emit(type, asked, from);
  if (granted) GRANTS[type](shell, asked);
  shell.changed();
  return granted;
}

/** A click listener that sends a request. A link or a label around the game does not act on that click too. */
export const requestOnClick =
  (...parameters: Parameters<typeof request>) =>
  (event: Event) => {
    event.preventDefault();
    request(...parameters);
  };
