const RUNNER_SCRIPT = /<!-- injected by web-dev-server -->\s*<script[^>]*><\/script>/;

const BUILT_FILE = /^\/dist\/[\w/-]+\.js$/;

/** Under Trusted Types a script cannot add a script tag, so the page must come with it. */
const scriptTags = (paths = []) =>
  [paths]
    .flat()
    .filter((path) => BUILT_FILE.test(path))
    .map((path) => `<script src="${path}"></script>`)
    .join('');

/**
 * Serves fixture pages as a host would. `page.html?csp=<policy>` sends that Content-Security-Policy, and
 * each `script=/dist/<file>` adds a plain script tag.
 */
export async function fixturePages(context, next) {
  await next();
  if (context.query.csp) context.set('Content-Security-Policy', context.query.csp);
  // A sandboxed frame has no origin, so it needs this to load modules.
  if (/^\/(assets|dist|node_modules|test)\//.test(context.path))
    context.set('Access-Control-Allow-Origin', '*');
  // The runner adds its socket to every page, where it would count as the product's globals and violations.
  if (context.path !== '/' && context.response.is('html') && typeof context.body === 'string') {
    context.body = context.body
      .replace(RUNNER_SCRIPT, '')
      .replace('</head>', `${scriptTags(context.query.script)}</head>`);
  }
}
