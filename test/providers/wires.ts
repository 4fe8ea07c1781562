// Strict loopback stand-ins for the four HTTP protocols. Each rejects what a real server would, and plays a script.
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readBody } from 'node:stream/consumers';
import { anthropic } from './wires/anthropic.js';
import { chat } from './wires/chat.js';
import { ollama } from './wires/ollama.js';
import { responses } from './wires/responses.js';
import type { Body, Reply, View } from './wires/wire.js';

export type { Reply, View } from './wires/wire.js';

export const WIRES = { chat, responses, anthropic, ollama };
export type WireName = keyof typeof WIRES;

export interface Received extends View {
  raw: string;
  body: Body;
  headers: IncomingHttpHeaders;
  /** Settles when the reply has ended, or the client has hung up. */
  closed: Promise<unknown>;
}

/** Replies in order, with the last one from then on; or a function of the request and its number from 0. */
export type Script = Reply[] | ((request: Received, index: number) => Reply);

/** Starts a server. A request that has `problems` is answered 400, and uses up no reply. */
export async function serve(name: WireName, script: Script) {
  const wire = WIRES[name];
  const requests: Received[] = [];
  let served = 0;
  const server = createServer(async (req, res) => {
    const path = req.url?.split('?')[0] ?? '';
    const raw = await readBody(req);
    const lookUp = wire.lookUps?.[path];
    if (lookUp) return lookUp(res, JSON.parse(raw));
    if (path !== wire.route) return wire.fail(res, { status: 404, message: 'not found' });
    const body = JSON.parse(raw);
    const view = wire.view(body, requests[0]?.body ?? body);
    const request = { raw, body, headers: req.headers, closed: once(res, 'close'), ...view };
    requests.push(request);
    if (view.problems[0]) return wire.fail(res, { status: 400, message: view.problems[0] });
    const index = served++;
    const reply = Array.isArray(script) ? (script[index] ?? script.at(-1) ?? {}) : script(request, index);
    if (reply.error) wire.fail(res, reply.error);
    else if (reply.raw) res.writeHead(200, { 'content-type': reply.raw.type }).end(reply.raw.text);
    else if (reply.cut !== 'silence') wire.send(res, body, reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    baseURL: `http://127.0.0.1:${(server.address() as AddressInfo).port}${wire.basePath}`,
    requests,
    close: () => server.close().closeAllConnections(),
  };
}
