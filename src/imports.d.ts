declare module '*.css?inline' {
  const text: string;
  export default text;
}

declare module '*.svg?drawings' {
  const drawings: import('./graphics/drawing.js').Drawings;
  export default drawings;
}

declare module '*.svg?markup' {
  /** A Lit template. */
  const markup: unknown;
  export default markup;
}

interface ImportMeta {
  /** Vite imports every file that matches, and gives them by path. */
  glob(pattern: string): Record<string, () => Promise<unknown>>;
  glob<Export>(pattern: string, options: { eager: true; import: string }): Record<string, Export>;
  readonly env: {
    /** Whether this is a standalone file, which has everything in it and downloads nothing. */
    readonly STANDALONE: boolean;
  };
}
