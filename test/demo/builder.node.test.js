// The builder's reading of what people name and type. test/package/builder.spec.js has the rest.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { originOf, pageUrlOf } from '../../demo/playground/download/embed.js';
import { slotNamedBy, sortSlots } from '../../demo/playground/pictures/slots.js';
import { elementsOf } from '../../scripts/manifest/read.js';

const manifest = JSON.parse(readFileSync(new URL('../../custom-elements.json', import.meta.url), 'utf8'));
const slotsNamed = (names) => names.map((name) => ({ name, attribute: `image-${name}` }));
const namesOf = (slots) => slots.map(({ name }) => name);

const GAMES = elementsOf(manifest)
  .map(({ attributes }) => slotsNamed(attributes.flatMap(({ name }) => name.match(/(?<=^image-).+/) ?? [])))
  .filter((slots) => slots.length > 0);

describe('a file’s name', () => {
  it('finds its own slot in every game, however it is spelt', () => {
    const spelling = fc.record({
      place: fc.constantFrom(...GAMES.flatMap((slots) => slots.map((slot) => ({ slot, slots })))),
      prefix: fc.constantFrom('', 'image-'),
      gap: fc.constantFrom('-', '_', ' ', '', ' - ', '–', '\u00a0'),
      suffix: fc.constantFrom('', '@2x', ' (1)', ' '),
      extension: fc.constantFrom('.png', '.jpeg', '.svg', '.png.png', ''),
    });
    const spelt = spelling.chain(({ place, prefix, gap, suffix, extension }) => {
      const name = (prefix + place.slot.name).replaceAll('-', gap) + suffix + extension;
      return fc.tuple(fc.constant(place), fc.mixedCase(fc.constant(name)));
    });
    fc.assert(
      fc.property(spelt, ([{ slot, slots }, name]) => slotNamedBy(name, slots) === slot),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('finds none when it only resembles one', () => {
    const slots = slotsNamed(['hero', 'enemy', 'enemy-red']);
    for (const name of ['heroes.png', 'enemy-blue.png', 'hero2.png', 'герой hero.png', 'image.png', '.png']) {
      assert.equal(slotNamedBy(name, slots), undefined, name);
    }
  });
});

describe('the slots', () => {
  it('are sorted into the first few, families and the rest', () => {
    const names = [
      'enemy',
      'enemy-red',
      'enemy-red-circle',
      'logo',
      'coin',
      'coin-gold',
      'coins',
      'ice-ball',
    ];
    const { first, families, others } = sortSlots(slotsNamed(names));
    assert.deepEqual(namesOf(first), ['logo', 'enemy']);
    assert.deepEqual(
      [...families].map(([name, members]) => [name, namesOf(members)]),
      [
        ['enemy', ['enemy-red', 'enemy-red-circle']],
        ['coin', ['coin', 'coin-gold']],
      ],
    );
    assert.deepEqual(namesOf(others), ['coins', 'ice-ball']);
  });

  it('start with a backdrop, a logo and one character in every game', () => {
    assert(GAMES.length >= 4);
    for (const slots of GAMES) assert.match(namesOf(sortSlots(slots).first).join(), /^backdrop,logo,\w+$/);
  });
});

describe('a typed address', () => {
  it('gives a site’s origin', () => {
    for (const [text, origin] of Object.entries({
      'shop.example': 'https://shop.example',
      ' WWW.Shop.example/offers?week=3 ': 'https://www.shop.example',
      'http://shop.example:8080/': 'http://shop.example:8080',
      'shop.example:8443': 'https://shop.example:8443',
      'localhost:3000': 'http://localhost:3000',
      'bücher.example': 'https://xn--bcher-kva.example',
    })) {
      assert.equal(originOf(text), origin);
    }
  });

  it('is refused when it is not one', () => {
    for (const text of [
      '*',
      'my shop',
      'Acme',
      'me@shop.example',
      'file:///C:/game',
      'javascript:alert(1)',
    ]) {
      assert.deepEqual([originOf(text), pageUrlOf(text)], [undefined, undefined], text);
    }
  });

  it('gives the folder’s page', () => {
    for (const [text, url] of Object.entries({
      'cdn.example': 'https://cdn.example/index.html',
      'https://cdn.example/summer game/': 'https://cdn.example/summer%20game/index.html',
      'cdn.example/game/index.html?v=2': 'https://cdn.example/game/index.html?v=2',
      '/games/moles': '/games/moles/index.html',
    })) {
      assert.equal(pageUrlOf(text), url);
    }
  });
});
