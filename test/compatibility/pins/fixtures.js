// Reads and writes test/fixtures/releases/<release>/: a headless build, and the runs that it recorded.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync, gzipSync } from 'node:zlib';

const RELEASES = new URL('../../fixtures/releases/', import.meta.url);
const SUFFIX = '.json.gz';

export const buildUrl = (release) => new URL(`${release}/headless.js`, RELEASES);
export const runsUrl = (release, mode) => new URL(`${release}/${mode}${SUFFIX}`, RELEASES);

/** Every `{ release, mode }` that has recorded runs. */
export const pinnedModes = () =>
  readdirSync(RELEASES).flatMap((release) =>
    readdirSync(new URL(release, RELEASES))
      .filter((file) => file.endsWith(SUFFIX))
      .map((file) => ({ release, mode: file.slice(0, -SUFFIX.length) })),
  );

export const readRuns = (release, mode) => JSON.parse(gunzipSync(readFileSync(runsUrl(release, mode))));

/** Throws if the mode already has a file. */
export function writeRuns(release, mode, recording) {
  writeFileSync(runsUrl(release, mode), gzipSync(JSON.stringify(recording), { level: 9 }), { flag: 'wx' });
}
