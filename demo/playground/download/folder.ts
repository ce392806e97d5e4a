// The folder that a visitor takes away: a page, the standalone scripts that it needs, their pictures and the licences.
import { strFromU8, strToU8, type Zippable } from 'fflate';
import licence from '../../../LICENSE?raw';
import notices from '../../../THIRD-PARTY-NOTICES.md?raw';
import { escapeText, writeScript, writeStyle } from '../../common/markup.js';
import type { Scene } from '../scene.js';
import { fetchBytes } from './zip.js';

/** A page that the game fills. It has no background, so a frame's page shows through where the game has none. */
export function writePage(scene: Scene): string {
  const { tag } = scene.exhibit;
  const { lang } = scene.element;
  return `<!doctype html>
<html lang="${/^[\w-]+$/.test(lang) ? lang : 'en'}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeText(scene.title)}</title>
<link rel="icon" href="data:,">
<style>
  html, body { height: 100%; margin: 0; }
  body { display: flex; flex-direction: column; }
  ${tag} { flex: 1; width: 100%; height: 0; }
</style>
${[...writeStyle(['body'], scene.theme), ...scene.scripts.map(writeScript)].join('\n')}
</head>
<body>
${scene.writeElements().join('\n')}
</body>
</html>
`;
}

/** The folder's files, as the scene is at the moment of the call. */
export async function gatherFolder(scene: Scene): Promise<Zippable> {
  const files: Zippable = { 'index.html': strToU8(writePage(scene)) };
  // Pictures are compressed already.
  for (const { path, bytes } of scene.pictures) files[path] = [new Uint8Array(bytes), { level: 0 }];
  for (const path of scene.scripts) {
    const script = strFromU8(await fetchBytes(`../../dist/standalone/${path}`));
    // Its source map stays behind.
    files[path] = strToU8(script.replace(/^\/\/# sourceMappingURL=.*$/m, ''));
  }
  files['licences.txt'] = strToU8(`${licence}\n${notices}`);
  return files;
}
