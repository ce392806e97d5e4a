import { find } from '../../common/dom.js';
import { inWords } from '../catalogue.js';
import { fromTemplate, say, type GameError } from '../field.js';
import type { Scene } from '../scene.js';
import { readPicture } from './read.js';
import { lineOf, type Slot } from './slots.js';

/** Our own art for a slot. */
export const templateUrl = (tag: string, { name }: Slot) => `../../assets/images/${tag}/${name}.png`;

/** Calls back with the files that are chosen in an input, even if they are those of last time. */
export function onChoose(input: HTMLInputElement, take: (files: File[]) => unknown) {
  input.addEventListener('change', () => {
    const files = [...input.files!];
    input.value = '';
    if (files.length > 0) take(files);
  });
}

/** A slot's summary without its later sentences for programmers, which have code or field units in them. */
function helpFor({ summary }: Slot) {
  const sentences = summary.replace('element', 'game').split(/(?<=\.) /);
  return sentences.filter((sentence, index) => index === 0 || !/[`\d]/.test(sentence)).join(' ');
}

/** A size in pixels that is sharp on a dense screen. */
function suggestedSize({ width, height }: Slot) {
  const scale = Math.max(width, height) > 200 ? 2 : 4;
  return `${Math.round(width * scale)}\u00a0×\u00a0${Math.round(height * scale)}\u00a0px`;
}

/** The card of one slot. `fill` resolves with what is wrong with a file, or with nothing once the game has it. */
export function makeSlotControl(scene: Scene, slot: Slot, onChange: () => void) {
  const { album, element, exhibit } = scene;
  const label = inWords(slot.name);
  const field = fromTemplate('slot');
  const input = find<HTMLInputElement>(field, '[type="file"]');
  const hide = find<HTMLInputElement>(field, '[type="checkbox"]');
  const thumbnail = find<HTMLImageElement>(field, 'img');
  const remove = find(field, '.remove');
  const problem = find(field, '.problem');

  field.dataset.slot = slot.name;
  field.dataset.name = slot.attribute;
  find(field, '.label').textContent = label;
  find(field, '.name').textContent = slot.attribute;
  find(field, '.help').append(`${helpFor(slot)} Best at ${suggestedSize(slot)}.`);
  input.ariaLabel = `${label}: choose a picture`;
  hide.ariaLabel = `${label}: show nothing`;
  remove.ariaLabel = `${label}: remove your picture`;
  hide.parentElement!.hidden = !slot.isDecoration;

  let choices = 0;
  async function fill(file: File): Promise<string | undefined> {
    const choice = ++choices;
    problem.textContent = '';
    field.ariaBusy = 'true';
    try {
      const picture = await readPicture(file);
      // A large file can finish after a small one that was chosen later.
      if (choice !== choices) return undefined;
      await album.put(slot.name, picture);
      element.removeAttribute(slot.attribute);
      onChange();
      return undefined;
    } catch (error) {
      problem.textContent = `“${file.name}” ${(error as Error).message}`;
      return problem.textContent;
    } finally {
      if (choice === choices) field.ariaBusy = null;
    }
  }

  onChoose(input, ([file]) => fill(file!));
  find(field, '.thumbnail').addEventListener('click', () => input.click());
  hide.addEventListener('change', () => {
    if (hide.checked) element.setAttribute(slot.attribute, 'none');
    else element.removeAttribute(slot.attribute);
  });
  remove.addEventListener('click', async () => {
    problem.textContent = '';
    input.focus();
    await album.put(slot.name);
    onChange();
  });

  function refresh() {
    const source = lineOf(slot, exhibit.slots).find(({ attribute }) => element.hasAttribute(attribute));
    const isHidden = source !== undefined && scene.isHidden(source.attribute);
    const picture = source && !isHidden ? album.get(source.name) : undefined;
    const url = picture?.url ?? templateUrl(exhibit.tag, slot);
    if (url !== thumbnail.getAttribute('src')) thumbnail.src = url;

    const isInherited = source && source !== slot;
    say(find(field, '.file'), isInherited ? `Same as ${inWords(source.name)}` : (picture?.fileName ?? ''));
    say(find(field, '.caution'), isInherited ? '' : (picture?.note ?? ''));
    say(find(field, '.choose'), album.get(slot.name) ? 'Change' : 'Choose');
    hide.checked = scene.isHidden(slot.attribute);
    remove.hidden = !album.get(slot.name);
    field.classList.toggle('set', source === slot);
    field.classList.toggle('empty', isHidden);
  }

  function report({ attribute }: GameError) {
    if (attribute !== slot.attribute) return;
    problem.textContent = 'The game could not show this picture, so it shows ours. Try another file.';
  }
  return { field, refresh, report, fill };
}
