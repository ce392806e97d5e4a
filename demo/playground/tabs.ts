import { find, make, makeChoice } from '../common/dom.js';

/** Shows one step at a time, with a choice for each. `steps` holds pairs of a title and its page. */
export function showTabs(bar: HTMLElement, panel: HTMLElement, steps: [string, HTMLElement][]) {
  const titles = steps.map(([title]) => title);
  // The same step stays open for another game.
  const open = bar.querySelector<HTMLInputElement>(':checked')?.value ?? '';

  function turnTo(chosen: string) {
    for (const [title, page] of steps) page.hidden = title !== chosen;
    find<HTMLInputElement>(bar, `[value="${chosen}"]`).checked = true;
    panel.scrollTop = 0;
  }

  function makeNextButton(title: string) {
    const button = make('button', { class: 'button' }, `Next: ${title}`);
    button.addEventListener('click', () => {
      const choice = find(bar, `[value="${title}"]`);
      choice.focus();
      choice.click();
    });
    return make('p', { class: 'next' }, button);
  }

  function makeTab(title: string) {
    const tab = makeChoice('group', title, false, () => turnTo(title));
    // On a phone the bar stays in view, while its page may be far above or below.
    find(tab, 'input').addEventListener('click', () => {
      if (getComputedStyle(bar).position !== 'sticky') return;
      turnTo(title);
      panel.scrollIntoView();
    });
    return tab;
  }

  for (const [index, title] of titles.slice(1).entries()) steps[index]![1].append(makeNextButton(title));
  bar.replaceChildren(...titles.map(makeTab));
  panel.replaceChildren(...steps.map(([, page]) => page));
  turnTo(titles.includes(open) ? open : titles[0]!);
}
