// Writes each build's page as a server would send it.
import { readFileSync, writeFileSync } from 'node:fs';
import { html } from './server/server.js';

for (const folder of ['dist', 'dist/development']) {
  const page = readFileSync(`${folder}/index.html`, 'utf8');
  writeFileSync(`${folder}/hydrated.html`, page.replace('<div id="app">', `$&${html}`));
}
