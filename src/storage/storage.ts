export const PREFIX = 'sling-shooter:';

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

/** Calls back when another tab saves the document. */
export function watchStored(key: () => string, onChange: () => void, signal: AbortSignal): void {
  addEventListener('storage', (event) => event.key === PREFIX + key() && event.newValue && onChange(), {
    signal,
  });
}
