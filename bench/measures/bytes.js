import { spawnSync } from 'node:child_process';
import { root } from '../../scripts/run.js';
import { FROM_NPM, OURS } from '../crowd.js';
import { mapValues } from '../samples.js';
import { PEERS } from '../site.js';
import { atMost, figure, listOf } from '../table.js';

/** The rows that `npm run size` prints, which is where the byte limits are kept. */
function sizes() {
  const { stdout, stderr } = spawnSync(process.execPath, ['scripts/size.js'], {
    cwd: root,
    encoding: 'utf8',
  });
  const rows = [...stdout.matchAll(/│ (dist\/\S+), (.+?) +│ (\d+) +│ (\d*)/g)];
  if (!rows.length) throw new Error(`scripts/size.js printed no sizes.\n${stderr}`);
  return rows.map(([, file, part, bytes, limit]) => ({ file, part, bytes: +bytes, limit: +limit }));
}

export function measure({ site }) {
  const peers = mapValues(PEERS, site.bytesOf);
  const sized = sizes();
  const rows = sized.map(({ file, part, bytes, limit }) => ({
    measure: `\`${file}\`, ${part}`,
    ...(limit ? atMost(bytes, limit, 'B') : { result: `${figure(bytes)} B` }),
  }));
  const ours = {
    [OURS]: site.bytesOf(OURS),
    [FROM_NPM]: sized.find(({ part }) => part === 'up to playing').bytes,
  };
  const values = mapValues({ ...ours, ...peers }, (bytes) => bytes / 1000);
  return rows.concat({
    measure: 'Phaser with one scene',
    result: `${figure(peers.Phaser)} B`,
    detail: listOf(peers),
    bars: { title: 'Download before play, kB', values },
  });
}
