// What a stored document looks like, and how one from an older release is brought up to date.
import { isRecord } from '../core/replay.js';

type Json = Record<string, unknown>;

/** One kind of stored document. */
export interface StoredFormat<Data> {
  /** What its keys start with, after the package's prefix. */
  name: string;
  /** The first turns version 1 into version 2, and so on. Adding one is what raises the version. */
  migrations: ((document: Json) => Json)[];
  /** Takes the newest version. Returns nothing if it does not have the right shape. */
  read(document: Json): Data | undefined;
  /** What a visitor has before anything is saved. */
  initial: Data;
  /** Combines two changes. Without it, each field of the later one wins. */
  merge?(earlier: Partial<Data>, later: Partial<Data>): Partial<Data>;
  /** Drops what there is no room for, as the document is written. */
  limit?(data: Data): Data;
  /** What to keep in memory once it is stored, so that it can be put back if another tab writes over it. */
  retain?(saved: Partial<Data>): Partial<Data>;
}

export type Parsed<Data> =
  { status: 'read'; data: Data } | { status: 'newer' | 'unreadable'; data?: undefined };

const versionOf = ({ migrations }: StoredFormat<unknown>): number => migrations.length + 1;

export function parseDocument<Data>(format: StoredFormat<Data>, text: string): Parsed<Data> {
  try {
    const document: unknown = JSON.parse(text);
    if (!isRecord(document)) return { status: 'unreadable' };
    const version = document.version as number;
    if (version > versionOf(format)) return { status: 'newer' };
    if (!Number.isInteger(version) || version < 1) return { status: 'unreadable' };
    const data = format.read(
      format.migrations.slice(version - 1).reduce((older, migrate) => migrate(older), document),
    );
    return data ? { status: 'read', data } : { status: 'unreadable' };
  } catch {
    // It is not JSON, or is too damaged to migrate.
    return { status: 'unreadable' };
  }
}

export const stringifyDocument = <Data>(format: StoredFormat<Data>, data: Data): string =>
  JSON.stringify({ version: versionOf(format), ...(format.limit?.(data) ?? data) });
