import 'axe-core/axe.min.js';

/** What axe finds wrong inside an element, one line each. */
export async function axeViolations(element) {
  const { violations } = await window.axe.run(element, { resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
