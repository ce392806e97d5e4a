/** A cached copy would hide a fault that is set later. The runner sets its own header last, so this waits. */
function forbidCaching(response) {
  const { writeHead } = response;
  response.writeHead = (...parameters) => {
    response.setHeader('Cache-Control', 'no-store');
    return writeHead.apply(response, parameters);
  };
}

/** Lets a test make requests fail or wait, and then let them through. */
export function networkFaults() {
  let failing = [];
  let holding = [];
  let waiting = [];

  function restore() {
    for (const release of waiting) release();
    [failing, holding, waiting] = [[], [], []];
  }

  async function middleware(context, next) {
    // A new test file starts with a sound network, whatever the last one left behind.
    if (context.path === '/' && context.query['wtr-session-id']) restore();
    const matches = (text) => context.url.includes(text);
    if (holding.some(matches)) await new Promise((release) => waiting.push(release));
    if (failing.some(matches)) context.status = 503;
    else await next();
    if (!context.path.includes('/node_modules/')) forbidCaching(context.res);
  }

  const plugin = {
    name: 'network-faults',
    executeCommand({ command, payload }) {
      if (command === 'fail-requests') failing.push(payload.text);
      else if (command === 'hold-requests') holding.push(payload.text);
      else if (command === 'restore-requests') restore();
      else return undefined;
      return true;
    },
  };

  return { middleware, plugin };
}
