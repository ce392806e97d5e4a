import { make } from '../common/dom.js';

// The bundler finds no URL in a custom element's attribute, so it is asked for them here.
const PICTURES = import.meta.glob('./pearl-diver/*.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

/** Too wide or too faint to make out as thumbnails, or not in the classic mode. */
const UNLISTED = ['backdrop', 'ground', 'logo', 'mount', 'nest', 'particle', 'ring', 'ripple', 'shield'];

/** Gives a section's game each picture, which is named after its attribute, and lays the figures out beside it. */
export function showPearlDiver(section) {
  for (const [path, url] of Object.entries(PICTURES)) {
    const [, name] = /([\w-]+)\.svg$/.exec(path);
    section.querySelector('jetpack-run').setAttribute(`image-${name}`, url);
    if (UNLISTED.includes(name)) continue;
    section.querySelector('.cast').append(make('img', { loading: 'lazy', src: url, alt: '', title: name }));
  }
}
