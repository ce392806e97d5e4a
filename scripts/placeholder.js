// Writes dist/placeholder.css, which gives each tag its box until it is defined. It says in plain CSS what
// src/element/sizing.ts and host.css do later, and test/host-page/placeholder.test.js holds the two together.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { elementsOf } from './manifest/read.js';
import { root } from './run.js';

const manifest = JSON.parse(readFileSync(join(root, 'custom-elements.json'), 'utf8'));
const sized = elementsOf(manifest).flatMap(({ tagName, naturalSize }) =>
  naturalSize ? { tag: tagName, ...naturalSize } : [],
);
const TAGS = sized.map(({ tag }) => tag).join(', ');

/**
 * Matches a tag that is given that length.
 * @param {string} name
 */
const given = (name) => `[${name}]:not([${name}=''], [${name}='auto' i], [${name}='false'])`;
const [WIDTH, HEIGHT] = [given('width'), given('height')];

/**
 * Selects tags that are not defined yet. Every rule is as specific as the next, so their order decides.
 * @param {string} tags
 * @param {string} condition
 */
const waiting = (tags, condition = '') => `:where(:is(${tags}):not(:defined)${condition})`;

/** @param {(typeof sized)[number]} element */
function naturalSizeRules({ tag, width, height }) {
  const isWide = width > height;
  const wideRule = `
  ${waiting(tag, `:not(${WIDTH}, ${HEIGHT})`)} {
    height: ${height}px;
    aspect-ratio: auto;
    contain-intrinsic-height: ${height}px;
  }`;
  return `
  ${waiting(tag)} {
    width: min(${width}px, 100%);
    aspect-ratio: ${width} / ${height};
    contain-intrinsic-width: ${width}px;
  }${isWide ? wideRule : ''}
  ${waiting(tag, HEIGHT)} {
    height: ${height}px;
  }
  @supports not (contain-intrinsic-width: 0) {
    ${waiting(tag)} {
      width: min(${width}px, 100vw);
    }
  }
  @media (height < ${height}px) {
    ${waiting(tag, `:not(${WIDTH}, ${HEIGHT})`)} {
      height: max(200px, min(100svh - 16px${isWide ? '' : `, ${(100 * height) / width}vw`}));
      aspect-ratio: auto;
    }
  }`;
}

const css = `/* sling-shooter: holds each tag's place until its script arrives. Put it before the page's own styles. */

/* A layer, so that the page's rules win here as they will over the element's own. */
@layer sling-shooter-placeholder {
  ${waiting(TAGS)} {
    position: relative;
    display: block;
    box-sizing: border-box;
    min-width: 0;
    max-width: 100%;
    contain: strict;
    writing-mode: horizontal-tb;
  }
${sized.map(naturalSizeRules).join('\n')}

  /* A height alone keeps the natural shape. With a width too, there is none to keep. */
  ${waiting(TAGS, `${HEIGHT}:not(${WIDTH})`)} {
    width: auto;
  }
  ${waiting(TAGS, HEIGHT + WIDTH)} {
    aspect-ratio: auto;
  }

  ${waiting('score-hud, pause-overlay')} {
    display: block;
    overflow: clip;
    contain: size;
  }
  ${waiting('score-hud', '[for]')} {
    min-height: 60px;
  }

  /* Its height follows its content, so this is only the least. */
  ${waiting('game-contest')} {
    display: block;
    box-sizing: border-box;
    width: 360px;
    max-width: 100%;
    min-height: 200px;
  }

  ${waiting(`${TAGS}, score-hud, pause-overlay, game-contest`, '[hidden]')} {
    display: none;
  }

  /* What is meant for a later screen, such as a coupon, must not show. Other children are fallback content. */
  ${waiting(TAGS)} > :is([slot], ${TAGS}, score-hud, pause-overlay),
  ${waiting('score-hud, pause-overlay')} > * {
    display: none !important;
  }
}
`;

writeFileSync(join(root, 'dist/placeholder.css'), css);
