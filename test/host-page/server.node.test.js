import { readdirSync } from 'node:fs';
import { test } from 'node:test';

const dist = new URL('../../dist/', import.meta.url);

for (const folder of ['', 'standalone/']) {
  for (const name of readdirSync(new URL(folder, dist)).filter((name) => name.endsWith('.js'))) {
    test(`dist/${folder}${name} can be imported on a server, twice`, async () => {
      for (const query of ['', '?again']) await import(new URL(folder + name + query, dist));
    });
  }
}
