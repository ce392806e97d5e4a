import { PREFIX, readStored, type StoredFormat } from './storage.js';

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
