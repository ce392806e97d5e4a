// Fetches code that is split from its entry, in such a way that a failure can be tried again.

/** By URL. Shared, so that all the elements on a page use one copy of a retried module. */
const failedRetries = new Map<string, number>();

const isNamespace = <Module>(value: unknown): value is Module =>
  Object.prototype.toString.call(value) === '[object Module]';

/**
 * Some browsers remember a failed import for good, but they name its URL, and a new query gets past that.
 * It does not get past a failed import inside the module, so a split module may import only what is loaded already.
 */
async function retry<Module>(error: Error): Promise<Module> {
  const url = /module: (http[^\s?]+)$/.exec(error.message)?.[1];
  if (!url) throw error;
  const attempt = failedRetries.get(url) ?? 0;
  try {
    const chunk = await import(/* @vite-ignore */ /* webpackIgnore: true */ `${url}?retry=${attempt}`);
    // When other chunks import from this one, a bundler exports the module itself as one more namespace.
    return Object.values(chunk).find(isNamespace<Module>) ?? chunk;
  } catch (again) {
    failedRetries.set(url, attempt + 1);
    throw again;
  }
}

/** `load` is a function that calls `import()`. A standalone file holds all its code, so there nothing can fail. */
export const download = <Module>(load: () => Promise<Module>): Promise<Module> =>
  import.meta.env.STANDALONE ? load() : load().catch(retry<Module>);
