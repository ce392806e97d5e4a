// Builds the lobby as an installable app, from dist/. `npm run site` runs this.
import { fileURLToPath } from 'node:url';
import { readFileSync } from 'node:fs';
import { defineConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';

const PAGES = ['index.html', 'about.html'];
const SIZES = [192, 512];

/** The manifest names its icons itself, so they must keep their names. */
const manifestIcons = {
  name: 'manifest-icons',
  generateBundle() {
    for (const fileName of SIZES.map((size) => `icons/icon-${size}.png`))
      this.emitFile({ type: 'asset', fileName, source: readFileSync(new URL(fileName, import.meta.url)) });
  },
};

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  base: './',
  build: { rolldownOptions: { input: PAGES.map((page) => fileURLToPath(new URL(page, import.meta.url))) } },
  plugins: [
    manifestIcons,
    VitePWA({
      manifest: {
        name: 'Sling Shooter Arcade',
        short_name: 'Arcade',
        description: 'Four small games that also play offline.',
        display: 'standalone',
        orientation: 'any',
        theme_color: '#2b2150',
        background_color: '#2b2150',
        icons: SIZES.flatMap((size) =>
          ['any', 'maskable'].map((purpose) => ({
            src: `icons/icon-${size}.png`,
            sizes: `${size}x${size}`,
            type: 'image/png',
            purpose,
          })),
        ),
      },
      // Every game is stored at once, played or not. The weather is left to the lobby, which knows its age.
      // A new version waits until the app is closed, so that an open one never loses a chunk that it needs.
      workbox: { globPatterns: ['**/*.{html,js,png}'], clientsClaim: true },
    }),
  ],
});
