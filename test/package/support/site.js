import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { LOOPBACK } from '../../../scripts/browsers/network.js';

const TYPES = { '.css': 'text/css', '.html': 'text/html', '.js': 'text/javascript', '.svg': 'image/svg+xml' };

/** Serves a built site on loopback until the process ends, and returns its origin. */
export async function serve(folder) {
  const server = createServer(async (request, response) => {
    const pathname = new URL(request.url, `http://${LOOPBACK}`).pathname.replace(/\/$/, '/index.html');
    // The browser asks for it unbidden, and would log a 404 as an error.
    if (pathname === '/favicon.ico') return response.writeHead(204).end();
    const body = await readFile(join(folder, pathname)).catch(() => undefined);
    const type = `${TYPES[extname(pathname)] ?? 'text/plain'}; charset=utf-8`;
    response.writeHead(body ? 200 : 404, { 'content-type': type }).end(body);
  });
  await once(server.listen(0, LOOPBACK).unref(), 'listening');
  return `http://${LOOPBACK}:${server.address().port}`;
}
