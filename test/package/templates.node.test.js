import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { it } from 'node:test';

const manifest = JSON.parse(readFileSync('custom-elements.json', 'utf8'));

for (const { tagName, attributes } of manifest.modules.flatMap(({ declarations }) => declarations)) {
  const images = attributes.filter(({ setting }) => setting?.kind === 'image');
  if (!images.length) continue;

  it(`has a template in the shape of each image of <${tagName}>, and no other`, () => {
    const fileOf = ({ name }) => `${name.replace('image-', '')}.png`;
    assert.deepEqual(readdirSync(`assets/images/${tagName}`).sort(), images.map(fileOf).sort());
    for (const image of images) {
      const png = readFileSync(`assets/images/${tagName}/${fileOf(image)}`);
      const shape = png.readUInt32BE(16) / png.readUInt32BE(20);
      assert.ok(Math.abs(shape - image.setting.width / image.setting.height) < 0.03, image.name);
    }
  });
}
