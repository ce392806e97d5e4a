/** Shared, so that all the elements on a page use one copy of a retried module. */
let failures = 0;

/** Runs a dynamic import in such a way that it can be tried again after a failure. */
export const download = <Module>(load: () => Promise<Module>): Promise<Module> =>
  load().catch((error: Error) => {
    // Some browsers remember a failed import for good, but they name its URL, and a new query gets past that.
    const url = /module: (http[^\s?]+)$/.exec(error.message)?.[1];
    if (import.meta.env.STANDALONE || !url) throw error;
    return import(/* @vite-ignore */ /* webpackIgnore: true */ `${url}?retry=${failures}`).catch((again) => {
      failures++;
      throw again;
    });
  });
