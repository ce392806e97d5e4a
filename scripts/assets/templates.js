// Runs in a page. Paints the built-in art of each image name into that name's box.

/** Pixels per field unit, or for a backdrop per CSS pixel. */
const DENSITY = { image: 4, backdrop: 1 };

/** @type {Record<string, () => Promise<unknown>>} The modules that export sprites, those of modes among them. */
// @ts-expect-error Vite supplies it.
const ART = import.meta.glob('/src/games/**/view/{art,sprites}.ts');

/** @type {(path: string) => Promise<any>} */
const load = (path) => import(/* @vite-ignore */ `/src/${path}.ts`);

/** @type {(value: any) => any[]} */
const spritesIn = (value) =>
  typeof value !== 'object' ? [] : value.paint ? [value] : Object.values(value).flatMap(spritesIn);

/** @type {(variant: string, width: number) => Promise<any>} */
async function campaignFacade(variant, width) {
  const { facadeOf } = await load('games/sky-bombardier/campaign/view/facades');
  const { lookOf } = await load('games/sky-bombardier/campaign/view/looks');
  return facadeOf({ id: 1, variant, width, targetWidth: 37, look: lookOf(1) });
}

/**
 * How to paint what is not simply a sprite, about the origin.
 * @type {Record<string, (context: CanvasRenderingContext2D, theme: object, game: any) => Promise<void>>}
 */
const OTHERS = {
  async 'sling-shooter band'(context) {
    const { fillCircle } = await load('graphics/drawing');
    fillCircle(context, { x: 0, y: 0, radius: 3 }, '#e8506a');
  },
  async 'sling-shooter shield'(context) {
    context.fillStyle = '#6fdcff77';
    context.fillRect(-60, -20, 120, 43);
    context.fillStyle = '#e2fbff';
    context.fillRect(-60, -23, 120, 3);
  },
  async 'sling-shooter ground'(context, theme, { paintFixtures }) {
    context.translate(-120, -616);
    paintFixtures(context, { field: { width: 600 }, left: 0, scale: DENSITY.image }, theme);
  },
  async 'jetpack-run ground'(context, theme) {
    const { FIGURES } = await load('games/jetpack-run/view/art');
    context.translate(0, -16);
    FIGURES.scenery.rock.paint(context, theme);
  },
  async 'sky-bombardier ground'(context, theme, { paintScenery }) {
    context.translate(-66, -468);
    paintScenery(context, { left: 0, top: 0, right: 132, bottom: 480 }, theme);
  },
  async 'sky-bombardier block'(context, theme) {
    const { paintBuilding } = await load('games/sky-bombardier/view/buildings');
    context.translate(0, 36);
    paintBuilding(context, theme, { id: 1, width: 58, blocks: 3, built: 3 });
  },
  async 'sky-bombardier bunker'(context, theme) {
    (await campaignFacade('bunker', 168)).storey(1).paint(context, theme);
  },
  async 'sky-bombardier tank'(context, theme) {
    context.scale(0.97, 0.97);
    (await campaignFacade('tank', 54)).tank.paint(context, theme);
  },
  async 'sky-bombardier target'(context, theme) {
    context.scale(1, 0.7);
    (await campaignFacade('tower', 54)).targets[0].paint(context, theme);
  },
};

/**
 * Each of a game's templates as a PNG data URL, by name. The logo and the heart are not on the canvas, and are left out.
 * @param {string} tag
 */
export async function paintTemplates(tag) {
  const { paintSprite } = await load('graphics/sprite-table');
  const { toAttribute } = await load('element/attributes');
  const game = Object.values(await load(`games/${tag}/index`)).find((value) => value.rules);
  const paths = Object.keys(ART).filter((path) => path.includes(`/${tag}/`));
  // A name that a mode shares keeps the game's own art as its template.
  paths.sort((one, other) => one.split('/').length - other.split('/').length);
  const sprites = spritesIn(await Promise.all(paths.map((path) => ART[path]())));
  const theme = { colors: game.colors, skin: {}, images: {} };
  /** @type {Record<string, string>} */
  const templates = {};
  for (const [property, { kind, width, height }] of Object.entries(game.attributes)) {
    const name = toAttribute(property).replace('image-', '');
    if (kind !== 'image' || name === 'logo' || name === 'health') continue;
    const density = name === 'backdrop' ? DENSITY.backdrop : DENSITY.image;
    const size = { width: width * density, height: height * density };
    const canvas = Object.assign(document.createElement('canvas'), size);
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
    if (name === 'backdrop') {
      paintBackdrop(context, size, theme, game);
    } else {
      context.setTransform(density, 0, 0, density, size.width / 2, size.height / 2);
      const candidates = sprites.filter(({ image = '' }) => `${image}-`.startsWith(`${name}-`));
      const sprite = candidates.find((each) => each.width <= width) ?? candidates[0];
      const paintOther = OTHERS[`${tag} ${name}`];
      if (paintOther) await paintOther(context, theme, game);
      else paintSprite(context, theme, sprite);
    }
    templates[name] = canvas.toDataURL();
  }
  return templates;
}

/** @type {(context: CanvasRenderingContext2D, size: { width: number, height: number }, theme: object, game: any) => void} */
function paintBackdrop(context, { width, height }, theme, { emptyScene, paintScenery }) {
  const { field } = emptyScene({ fieldWidth: width });
  const scale = height / field.height;
  const left = (field.width - width / scale) / 2;
  context.setTransform(scale, 0, 0, scale, -left * scale, 0);
  paintScenery(
    context,
    { field, scale, left, top: 0, right: field.width - left, bottom: field.height },
    theme,
  );
}
