import { once } from 'node:events';
import { createServer } from 'node:net';

export const LOOPBACK = '127.0.0.1';

/**
 * Listens on a free port of loopback, and returns it.
 * @param {import('node:net').Server} server
 */
export async function listen(server) {
  await once(server.listen(0, LOOPBACK), 'listening');
  return /** @type {import('node:net').AddressInfo} */ (server.address()).port;
}

/** A port that the system has just called free, so that several runs can share a machine. */
export async function freePort() {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), 'close');
  return port;
}

/**
 * Starts a proxy that refuses everything, and returns its port. Browsers use it for all but loopback addresses,
 * so neither a test nor a browser's own background services can reach another host.
 */
export function startRefusingProxy() {
  const server = createServer((socket) => {
    socket.unref().on('error', () => socket.destroy());
    socket.once('data', () => socket.end('HTTP/1.1 403 Tests Stay On Loopback\r\nConnection: close\r\n\r\n'));
  });
  return listen(server.unref());
}
