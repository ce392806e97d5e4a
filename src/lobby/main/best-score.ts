import { readValues } from '../../core/settings.js';
import { readAttributes } from '../../element/attributes.js';
import { readStored } from '../../storage/storage.js';
import { FORMAT } from '../../storage/records.js';
import { lobbyAttributes } from '../attributes.js';

const STORAGE = { storageKey: lobbyAttributes.storageKey, noStorage: lobbyAttributes.noStorage };

/** A game's highest record under any rules, without loading it. `owner`'s attributes say where it is stored. */
export function storedBest(tag: string, owner: Element): number {
  const { storageKey = STORAGE.storageKey.fallback, noStorage } = readValues(
    STORAGE,
    readAttributes(STORAGE, [owner]),
  ).values;
  const records = noStorage ? undefined : readStored(`${tag}:${storageKey}`, FORMAT).data;
  return Math.max(0, ...Object.values(records?.best ?? {}));
}
