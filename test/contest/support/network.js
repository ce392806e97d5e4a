// A network between a page and the contest server that can be made to fail.
import { EventEmitter, on } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { listen, LOOPBACK } from '../../../scripts/browsers/network.js';

const READABLE = { 'access-control-allow-origin': '*' };

const TURNED_AWAY = {
  cut: (response) => response.destroy(),
  gateway: (response) => response.writeHead(404, READABLE).end('{"error": "No route to the host."}'),
  busy: (response) => response.writeHead(503, READABLE).end('{"reason": "busy", "message": "It is busy."}'),
};

/**
 * A proxy for the server. A request that matches a fault is `cut` off short of the server, gets a `gateway`'s own error
 * page or is told that it is `busy`. Or it arrives, and its answer is `lost`, or held as `slow` until the network is mended.
 */
export async function startNetwork(targetOf) {
  const seen = [];
  const events = new EventEmitter();
  let fault;

  const proxy = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const line = `${method} ${url}`;
    const body = await buffer(request);
    const kind = method !== 'OPTIONS' && fault?.pattern.test(line) && fault.kind;
    const note = () => {
      if (method === 'OPTIONS') return;
      seen.push(line);
      events.emit('request', { line, url, headers, body });
    };
    if (kind in TURNED_AWAY) {
      note();
      return TURNED_AWAY[kind](response);
    }
    const onAnswer = (answer) => {
      const pass = () => answer.pipe(response.writeHead(answer.statusCode, answer.headers));
      if (kind === 'lost') response.destroy();
      else if (kind === 'slow') events.once('mended', pass);
      else pass();
      note();
    };
    forward(targetOf() + url, { method, headers }, onAnswer)
      .on('error', () => response.destroy())
      .end(body);
  });

  return {
    origin: `http://${LOOPBACK}:${await listen(proxy)}`,
    fail: (pattern, kind) => (fault = { pattern, kind }),
    mend() {
      fault = undefined;
      events.emit('mended');
    },
    count: (pattern) => seen.filter((line) => pattern.test(line)).length,
    /** The next request that matches, once the server has dealt with it. */
    async next(pattern) {
      const requests = on(events, 'request', { signal: AbortSignal.timeout(60_000) });
      for await (const [request] of requests) if (pattern.test(request.line)) return request;
    },
    close: () => proxy.close().closeAllConnections(),
  };
}
