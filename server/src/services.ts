import type { Logger } from 'pino';
import type { Config } from './config/read.js';
import type { Database } from './database/open.js';
import type { Verifier } from './verifier.js';

/** What a running server is made of. A function takes the few of them that it needs. */
export interface Services extends Database {
  config: Config;
  /** The only clock, in milliseconds. */
  now(): number;
  log: Logger;
  verifier: Verifier;
  secrets: {
    /** The organiser's token. */
    admin: string;
    /** What the shop signs its players' tokens with. */
    signIn: string | undefined;
    /** The key of daily seeds, of anonymous players' tokens, and of the hashes that stand for a `sub` or an address. */
    hashing: string;
  };
}
