import { find, make } from '../../common/dom.js';
import { inWords } from '../catalogue.js';
import { fetchBytes, saveZip } from '../download/zip.js';
import { fold, fromTemplate, gather } from '../field.js';
import type { Scene } from '../scene.js';
import { makeSlotControl, onChoose, templateUrl } from './slot-control.js';
import { slotNamedBy, sortSlots, type Slot } from './slots.js';

const MOST_NAMES = 12;

function listOf(names: string[]) {
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : '';
  return names.slice(0, MOST_NAMES).join(', ') + more;
}

/** Our pictures under their slots' names, to be redrawn and dropped back. */
async function saveTemplates({ tag, slots }: Scene['exhibit']) {
  const files = slots.map(async (slot) => [`${slot.name}.png`, await fetchBytes(templateUrl(tag, slot))]);
  saveZip(`${tag}-templates.zip`, Object.fromEntries(await Promise.all(files)));
}

/** A card for every slot. `add` takes files, and the name of the slot that they were dropped on. */
export function makePicturesPanel(scene: Scene, onChange: () => void) {
  const { slots } = scene.exhibit;
  const cards = new Map(slots.map((slot) => [slot, makeSlotControl(scene, slot, onChange)]));
  const cardsOf = (list: Slot[]) => list.map((slot) => cards.get(slot)!);
  const { first, families, others } = sortSlots(slots);
  const familyTitle = (name: string) => `${inWords(name)}: every kind`;

  const field = fromTemplate('pictures');
  const outcome = find(field, '.outcome');
  const list = gather(find(field, '.slots'), [
    ...cardsOf(first),
    { field: find(field, '.many') },
    ...[...families].map(([name, members]) => fold(familyTitle(name), cardsOf(members))),
    fold('Everything else', cardsOf(others)),
  ]);
  find(field, '.examples').textContent = first.map(({ name }) => `${name}.png`).join(', ');

  function tell(good: string, problems: string[]) {
    const lines = problems.map((text) => make('p', { class: 'problem' }, text));
    outcome.replaceChildren(...(good ? [make('p', {}, good)] : []), ...lines);
    outcome.scrollIntoView({ block: 'nearest' });
  }

  async function addByName(files: File[]) {
    const placed = new Map<Slot, string>();
    const unmatched: string[] = [];
    const problems: string[] = [];
    tell('Reading your pictures…', []);
    // One at a time, since each may take hundreds of megabytes to open.
    for (const file of files) {
      const slot = slotNamedBy(file.name, slots);
      if (!slot) unmatched.push(`“${file.name}”`);
      else if (placed.has(slot)) {
        problems.push(`“${file.name}” was left out, since “${placed.get(slot)}” is for the same place.`);
      } else {
        const problem = await cards.get(slot)!.fill(file);
        if (problem) problems.push(problem);
        else placed.set(slot, file.name);
      }
    }
    if (unmatched.length > 0) {
      const advice = unmatched.length > 1 ? 'them, or put each in its' : 'it, or put it in its';
      problems.push(`No place is named like ${listOf(unmatched)}. Rename ${advice} place yourself.`);
    }
    if (files.length === 0) problems.push('There were no files in that.');
    const names = [...placed.keys()].map(({ name }) => inWords(name));
    tell(names.length > 0 ? `Placed ${names.length} of ${files.length}: ${listOf(names)}.` : '', problems);
  }

  async function add(files: File[], name?: string) {
    const slot = slots.find((one) => one.name === name);
    if (slot && files.length === 1) await cards.get(slot)!.fill(files[0]!);
    else await addByName(files);
  }

  onChoose(find(field, '.many input'), addByName);
  find(field, '.templates').addEventListener('click', () =>
    saveTemplates(scene.exhibit).catch(() => tell('', ['The templates could not be fetched. Try again.'])),
  );

  function refresh() {
    list.refresh();
    find(field, '.kept').hidden = !scene.album.isKept;
    find(field, '.unkept').hidden = scene.album.isKept;
  }
  return { field, refresh, report: list.report, add };
}
