/** Made by scripts/vite/playground.js: for each tag that has an import path, a function that imports it. */
declare module 'virtual:elements' {
  const loaders: Record<string, () => Promise<unknown>>;
  export default loaders;
  /** The same for each language. */
  export const locales: Record<string, () => Promise<unknown>>;
}
