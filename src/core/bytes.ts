// Bytes as text and as a deflated stream, by what browsers and Node both have.

interface ByteTransform {
  writable: { getWriter(): { write(bytes: Uint8Array): Promise<void>; close(): Promise<void> } };
  readable: { getReader(): { read(): Promise<{ value?: Uint8Array }>; cancel(): Promise<void> } };
}

// Every runtime has these, but no ECMAScript library declares them.
declare const CompressionStream: new (format: 'deflate') => ByteTransform;
declare const DecompressionStream: new (format: 'deflate') => ByteTransform;
declare const TextEncoder: new () => { encode(text: string): Uint8Array };
declare const TextDecoder: new () => { decode(bytes: Uint8Array): string };
declare function btoa(binary: string): string;
declare function atob(base64: string): string;

/** A browser inflates all of a piece at once, to as much as a thousand times its size. */
const PIECE_BYTES = 1024;

export const toUtf8 = (text: string): Uint8Array => new TextEncoder().encode(text);

export const fromUtf8 = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

export function toBase64Url(bytes: Uint8Array): string {
  let binary = '';
  for (const byte of bytes) binary += String.fromCharCode(byte);
  return btoa(binary).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64Url(text: string): Uint8Array {
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}

function join(pieces: Uint8Array[], length: number): Uint8Array {
  const whole = new Uint8Array(length);
  let offset = 0;
  for (const piece of pieces) {
    whole.set(piece, offset);
    offset += piece.length;
  }
  return whole;
}

async function feed({ writable }: ByteTransform, bytes: Uint8Array): Promise<void> {
  const writer = writable.getWriter();
  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    await writer.write(bytes.slice(start, start + PIECE_BYTES));
  }
  await writer.close();
}

async function transform(stream: ByteTransform, bytes: Uint8Array, limit: number) {
  // The reader meets the same error.
  feed(stream, bytes).catch(() => undefined);
  const reader = stream.readable.getReader();
  const pieces: Uint8Array[] = [];
  let length = 0;
  while (length <= limit) {
    const { value } = await reader.read();
    if (!value) return join(pieces, length);
    pieces.push(value);
    length += value.length;
  }
  await reader.cancel();
  return undefined;
}

/** In the zlib format, which ends with a checksum. */
export const deflate = async (bytes: Uint8Array): Promise<Uint8Array> =>
  (await transform(new CompressionStream('deflate'), bytes, Infinity))!;

/** Gives up, with nothing, as soon as there are more than `limit` bytes. Rejects if the stream is damaged. */
export const inflate = (bytes: Uint8Array, limit: number): Promise<Uint8Array | undefined> =>
  transform(new DecompressionStream('deflate'), bytes, limit);
