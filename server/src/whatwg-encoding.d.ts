declare module 'whatwg-encoding' {
  /** Follows a byte order mark, or else uses the encoding of that name. */
  export function decode(bytes: Uint8Array, name: string): string;
  export function labelToName(label: string): string | null;
}
