import { markupOf, nodesOf, propertyOf } from '../syntax.js';

const MEMBERS =
  /^((add|remove)Controller|addInitializer|createProperty|(should|will|schedule)Update|firstUpdated|getUpdateComplete|shadowRootOptions|renderOptions|enableUpdating)$/;
const MARKUP = /<!|<\/[^a-z]|<(script|style|textarea|title)\b/i;

function problemWith(node) {
  const name = propertyOf(node)?.name ?? '';
  if (MEMBERS.test(name)) return name;
  if (node.static && /^(styles|properties)$/.test(name)) return `static ${name}`;
  if (node.object?.type === 'Super' && name === 'attributeChangedCallback') return `super.${name}`;
  if (name === 'updated' && node.value?.params?.length) return 'the map of changed properties';
  if (node.callee?.property?.name === 'requestUpdate' && node.arguments.length) return 'a reactive property';
  const keys =
    node.type === 'ObjectExpression' ? node.properties : node.type === 'ClassBody' ? node.body : [];
  const has = (pattern) => keys.some(({ key }) => pattern.test(key?.name));
  if (has(/^handleEvent$/) && has(/^(capture|once|passive)$/)) return 'listener options';
  return markupOf(node)
    .map(({ value }) => MARKUP.exec(value.raw)?.[0])
    .find(Boolean);
}

/** The first thing in a module that needs what `cuts.js` removes. A missing export fails the build by itself. */
export const findUnsupported = (program) => nodesOf(program).map(problemWith).find(Boolean);
