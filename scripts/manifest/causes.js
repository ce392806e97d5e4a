// Finds a game's `cause` and `reason` values by following what its rules pass to the referee.
import assert from 'node:assert/strict';
import ts from 'typescript';

/**
 * The types allow these, but play cannot: neither of the two lands, and that hazard costs no points.
 * @type {Record<string, Record<string, string[]>>}
 */
const UNREACHABLE = {
  'sling-shooter': { reportDamage: ['boss', 'power-up'] },
  'jetpack-run': { award: ['fire-line'] },
};

/**
 * @param {ts.Node} node
 * @returns {ts.CallExpression[]}
 */
function callsIn(node) {
  const calls = ts.isCallExpression(node) ? [node] : [];
  node.forEachChild((child) => void calls.push(...callsIn(child)));
  return calls;
}

/**
 * Every text that an expression can be. A `string` parameter is whatever its callers pass.
 * @param {ts.TypeChecker} checker
 * @param {ts.CallExpression[]} calls
 * @param {ts.Expression} node
 * @returns {string[]}
 */
function textsOf(checker, calls, node) {
  if (ts.isConditionalExpression(node)) {
    return [node.whenTrue, node.whenFalse].flatMap((branch) => textsOf(checker, calls, branch));
  }
  const type = checker.getTypeAtLocation(node);
  const members = type.isUnion() ? type.types : [type];
  if (members.every((member) => member.isStringLiteral())) return members.map(({ value }) => value);

  const parameter = checker.getSymbolAtLocation(node)?.valueDeclaration;
  const texts = parameter && ts.isParameter(parameter) ? textsPassedTo(checker, calls, parameter) : [];
  if (texts.length > 0) return texts;
  throw new Error(
    `${node.getSourceFile().fileName}: give \`${node.getText()}\` a type that lists its values.`,
  );
}

/**
 * @param {ts.TypeChecker} checker
 * @param {ts.CallExpression[]} calls
 * @param {ts.ParameterDeclaration} parameter
 */
const textsPassedTo = (checker, calls, parameter) =>
  calls
    .filter((call) => checker.getResolvedSignature(call)?.declaration === parameter.parent)
    .flatMap((call) =>
      textsOf(checker, calls, call.arguments[parameter.parent.parameters.indexOf(parameter)]),
    );

/**
 * @param {ts.Program} program
 * @param {string} tag
 */
export function findCauses(program, tag) {
  const checker = program.getTypeChecker();
  const sources = program.getSourceFiles();
  const calls = sources
    .filter(({ fileName }) => fileName.includes(`/src/games/${tag}/`) && fileName.includes('/sim/'))
    .flatMap(callsIn);
  const referee = sources
    .flatMap(({ statements }) => statements.filter(ts.isInterfaceDeclaration))
    .find(({ name }) => name.text === 'Referee');

  /** @param {string} method */
  function passed(method) {
    const signature = referee?.members
      .filter(ts.isMethodSignature)
      .find(({ name }) => name.getText() === method);
    const cause = signature?.parameters.at(-1);
    assert(cause, `There is no interface Referee with a method ${method}.`);
    const texts = new Set(textsPassedTo(checker, calls, cause));
    return [...texts].filter((text) => !UNREACHABLE[tag]?.[method]?.includes(text)).sort();
  }
  // The run itself ends any game whose time is up, or whose host calls end().
  return {
    score: passed('award'),
    damage: passed('reportDamage'),
    reasons: [...new Set([...passed('end'), 'time', 'host'])],
  };
}
