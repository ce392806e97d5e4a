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
  readonly env: {
    /** Whether this is a standalone file, which has everything in it and downloads nothing. */
    readonly STANDALONE: boolean;
  };
}
