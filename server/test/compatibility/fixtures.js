// What the compatibility test and record.js share.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from '../../../scripts/run.js';
import { bodyOf, startContest } from '../support.js';

export const FIXTURES = join(root, 'test/fixtures/contest-server');
export const NAMES = join(FIXTURES, 'public-api.txt');

/** Every property of a JSON schema, as a dotted path, and every value of its enumerations. */
function namesIn(schema, schemas, path) {
  if (!schema) return [];
  const { $ref, properties = {}, items, anyOf = [], allOf = [], enum: values = [] } = schema;
  // A named schema is spelled out at each use, since its own name is no promise.
  const parts = [$ref && schemas[$ref.split('/').at(-1)], items, ...anyOf, ...allOf];
  return [
    ...values.map((value) => `${path}=${value}`),
    ...parts.flatMap((part) => namesIn(part, schemas, path)),
    ...Object.entries(properties).flatMap(([name, inner]) => [
      `${path}.${name}`,
      ...namesIn(inner, schemas, `${path}.${name}`),
    ]),
  ];
}

function routeNames({ paths, components: { schemas } }) {
  const namesOf = (body, path) => namesIn(body?.content?.['application/json']?.schema, schemas, path);
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, { parameters = [], requestBody, responses }]) =>
      [
        ...parameters.flatMap(({ in: place, name, schema }) => [
          `${place}.${name}`,
          ...namesIn(schema, schemas, `${place}.${name}`),
        ]),
        ...namesOf(requestBody, 'body'),
        ...Object.entries(responses)
          .filter(([status]) => status !== 'default')
          .flatMap(([status, response]) => [status, ...namesOf(response, status)]),
      ].map((name) => `route ${method.toUpperCase()} ${path} ${name}`),
    ),
  );
  return [...routes, ...namesIn(schemas.Refusal, schemas, 'refusal')];
}

function commandNames() {
  const usage = execFileSync(process.execPath, [join(root, 'server/dist/cli.js'), '--help'], {
    encoding: 'utf8',
  });
  return usage.match(/--[a-z-]+|CONTEST_\w+/g).map((name) => `command ${name}`);
}

/** The server lists a section's keys when it meets one that it does not know. */
async function keyNames(t) {
  const unknown = { unknown: 1 };
  const contest = { ...unknown, prizes: [unknown], fields: [unknown] };
  const config = { ...unknown, limits: unknown, contests: { id: contest } };
  const { message } = await startContest(t, { config }).catch((error) => error);
  return [...message.matchAll(/: (\S*)unknown is not known here\. The keys are (.*)\./g)].flatMap(
    ([, section, keys]) => keys.split(', ').map((key) => `key ${section.replace('.0', '')}${key}`),
  );
}

/** Today's public names, as the built server gives them. */
export async function publicNames(t) {
  const description = await bodyOf((await startContest(t)).request('GET', '/openapi.json'));
  return [...new Set([...commandNames(), ...(await keyNames(t)), ...routeNames(description)])].sort();
}
