// Builds the game as a module and as a classic script, and its rules for a page that replays runs.
import { build } from 'vite';

for (const [entry, format, file] of [
  ['game.js', 'es', 'module.js'],
  ['game.js', 'iife', 'classic.js'],
  ['rules.js', 'es', 'rules.js'],
]) {
  const lib = { entry, formats: [format], name: 'FruitCatch', fileName: () => file };
  await build({ build: { lib, outDir: 'scripts', emptyOutDir: false } });
}
