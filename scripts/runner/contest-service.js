const SERVICE = new URL('../../test/contest/support/service.js', import.meta.url).href;

/**
 * The runner's side of test/contest/element.test.js. Each test gets a contest server of its own.
 * @returns {import('@web/test-runner').TestRunnerPlugin<any>}
 */
export function contestPlugin() {
  /** @type {any} */
  let service;
  /** @type {(() => unknown)[]} */
  const cleanups = [];

  /** @type {Record<string, (payload: any) => unknown>} */
  const commands = {
    async 'contest-start'(options) {
      // Imported late, so that other tests need no build of the server.
      const { startService } = await import(SERVICE);
      service = await startService({ after: cleanups.push.bind(cleanups) }, options);
      return service.src;
    },
    'contest-stop': () => Promise.all(cleanups.splice(0).map((cleanup) => cleanup())),
    'contest-enter': ({ name }) => service.enter(name),
    'contest-wait': ({ seconds }) => service.clock.advance(seconds * 1000),
    'contest-fail': ({ pattern, kind }) => service.network.fail(new RegExp(pattern), kind),
    'contest-mend': () => service.network.mend(),
  };

  return {
    name: 'contest-service',
    // The runner takes an empty result to mean that no plugin knew the command.
    executeCommand: async ({ command, payload }) =>
      command in commands ? ((await commands[command](payload)) ?? true) : undefined,
  };
}
