import { changeStored } from '../../storage/storage-write.js';
import { FORMAT, merge } from '../../storage/records.js';
import type { Shell } from '../shell.js';

/** Merges an element's own records into storage, if it may. */
export function storeRecords(shell: Shell): void {
  const { records } = shell;
  const { key, own } = records;
  if (!own || !shell.playerActed || shell.config.options.noStorage) return;
  const message = changeStored(key, FORMAT, (stored) => merge(stored, own));
  // Choices that are safely stored are forgotten here, or they would undo a later one in another tab.
  if (!message) own.choices = {};
  else if (message !== records.trouble) queueMicrotask(() => shell.fail({ kind: 'storage', message }));
  records.trouble = message;
}
