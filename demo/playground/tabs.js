import { make, makeChoice } from '../common/dom.js';

/** Shows one group of fields at a time, with a choice for each. `groups` holds pairs of a title and its fields. */
export function showTabs(bar, panel, groups) {
  const pages = groups.map(([, fields]) => make('div', {}, ...fields));
  function turnTo(chosen) {
    for (const [index, page] of pages.entries()) page.hidden = index !== chosen;
    panel.scrollTop = 0;
  }
  bar.replaceChildren(
    ...groups.map(([title], index) => makeChoice('group', title, index === 0, () => turnTo(index))),
  );
  panel.replaceChildren(...pages);
  turnTo(0);
}
