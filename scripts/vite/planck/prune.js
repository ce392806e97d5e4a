import { nodesOf, propertyOf, rewrite } from '../syntax.js';

const variableOf = (statement) => (statement.declarations?.length === 1 ? statement.declarations[0] : null);

/**
 * Splits a module into parts that can be left out, each with what must be mentioned for it to stay:
 * `Body` for a declaration, `.getMass` for an instance member and `Vec2.zero` for a static one.
 */
function partsOf(program) {
  return program.body.flatMap((statement) => {
    const { id, init } = variableOf(statement) ?? { id: statement.id, init: statement };
    if (!id) return [{ node: statement, code: statement, needs: [] }];
    if (!init?.type.startsWith('Class')) return [{ node: statement, code: init, needs: [id.name] }];
    const owner = id.name;
    const members = init.body.body.map((node) => {
      const name = `${node.static ? owner : ''}.${node.key.name}`;
      const needs = node.kind === 'constructor' ? [owner] : [owner, name];
      return { node, code: node.value, needs, self: node.static ? owner : undefined };
    });
    return [{ node: statement, code: init.superClass, needs: [owner], isClass: true }, ...members];
  });
}

function mentionsOf({ code, self }, classes) {
  const nodes = nodesOf(code);
  const properties = new Set(nodes.map(propertyOf));
  return nodes.flatMap((node) => {
    if (node.type === 'Identifier') return properties.has(node) ? [] : [node.name];
    const name = propertyOf(node)?.name;
    if (!name) return [];
    const object = node.object?.type === 'ThisExpression' ? self : node.object?.name;
    return [`${classes.has(object) ? object : ''}.${name}`];
  });
}

/**
 * Leaves out the declarations and class members that nothing reachable mentions. A bundler cannot, since
 * it keeps a class whole. `wanted` holds the property names that the module's users mention.
 */
export const prune = (code, wanted) =>
  rewrite(code, (program) => {
    const parts = partsOf(program);
    const classes = new Set(parts.filter(({ isClass }) => isClass).map(({ needs }) => needs[0]));
    const exported = program.body.flatMap(({ specifiers = [] }) => specifiers.map(({ local }) => local.name));
    const mentioned = new Set(
      ['', ...exported].flatMap((owner) => [...wanted].map((name) => `${owner}.${name}`)),
    );
    const unused = new Set(parts);
    for (let before; before !== unused.size;) {
      before = unused.size;
      for (const part of unused) {
        if (!part.needs.every((name) => mentioned.has(name))) continue;
        unused.delete(part);
        for (const name of mentionsOf(part, classes)) mentioned.add(name);
      }
    }
    // Fields without a value go too: Planck's own build treats them as types.
    const bareFields = parts.filter(({ node }) => node.type === 'PropertyDefinition' && !node.value);
    return [...unused, ...bareFields].map(({ node }) => [node, '']);
  });
