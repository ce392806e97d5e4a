declare module '*.css?inline' {
  const text: string;
  export default text;
}

declare module '*.svg?drawings' {
  const drawings: import('./platform/drawing.js').Drawings;
  export default drawings;
}
