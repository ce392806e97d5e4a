const PREFIX = 'sling-shooter:';

/** A kind of stored document. */
export interface StoredFormat<Data> {
  version: number;
  /** Returns nothing if the document does not have the right shape. */
  read(document: Record<string, unknown>): Data | undefined;
}

export type Stored<Data> =
  | { status: 'read'; data: Data }
  | { status: 'empty' | 'blocked' | 'newer'; data?: undefined }
  | { status: 'unreadable'; text: string; data?: undefined };

export function readStored<Data>(key: string, format: StoredFormat<Data>): Stored<Data> {
  let text;
  try {
    // In a sandboxed frame, even naming localStorage throws.
    text = localStorage.getItem(PREFIX + key);
    if (text === null) return { status: 'empty' };
    const document = JSON.parse(text);
    if (document.version > format.version) return { status: 'newer' };
    const data = document.version === format.version && format.read(document);
    if (data) return { status: 'read', data };
  } catch {
    // Which step failed shows in whether there is any text.
  }
  return typeof text === 'string' ? { status: 'unreadable', text } : { status: 'blocked' };
}

/**
 * Replaces a document with what `change` makes of it, never destroying what could not be read.
 * Returns what the host should be told, if anything.
 */
export function changeStored<Data>(
  key: string,
  format: StoredFormat<Data>,
  change: (data?: Data) => Data,
): string | undefined {
  const stored = readStored(key, format);
  const inMemory = 'Records are kept in memory for now.';
  if (stored.status === 'newer') return `"${PREFIX + key}" was saved by a newer version. ${inMemory}`;
  try {
    let backup = `${PREFIX}backup:${key}`;
    if (stored.status === 'unreadable') {
      while ((localStorage.getItem(backup) ?? stored.text) !== stored.text) backup += '+';
      localStorage.setItem(backup, stored.text);
    }
    localStorage.setItem(PREFIX + key, JSON.stringify({ version: format.version, ...change(stored.data) }));
    if (stored.status === 'unreadable') return `"${PREFIX + key}" was unreadable, and is now in "${backup}".`;
  } catch (error) {
    return `Storage is blocked or full (${(error as Error).name}). ${inMemory}`;
  }
}

/** Calls back when another tab saves the document. */
export function watchStored(key: () => string, onChange: () => void, signal: AbortSignal): void {
  addEventListener('storage', (event) => event.key === PREFIX + key() && event.newValue && onChange(), {
    signal,
  });
}
