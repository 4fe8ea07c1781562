import { once } from 'node:events';
import { createServer } from 'node:http';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { createAgent, type JsonObject, type Tool } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { onTestFinished } from 'vitest';
import { connectMcp, type McpConfig, type McpOptions } from '../src/index.js';

export const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));
export const reference = (name: string) => here(`../node_modules/@modelcontextprotocol/server-${name}/dist/index.js`);
export const node = (...args: string[]) => ({ command: process.execPath, args });

/** Connects for one test. `call` gives what a model is told in a real run. */
export async function connect(mcpServers: McpConfig['mcpServers'], options?: McpOptions) {
  const connection = await connectMcp({ mcpServers }, options);
  onTestFinished(connection.close);
  const named = (name: string) => connection.tools.find((tool) => tool.name.endsWith(`__${name}`)) as Tool;

  async function call(name: string, input: JsonObject = {}): Promise<string> {
    const model = scriptedModel(({ tools = [] }, turn) =>
      turn ? 'Done.' : { calls: tools.map((tool) => ({ name: tool.name, input })) },
    );
    let text = '';
    await createAgent({ model, tools: [named(name)] }).run('Go.', {
      onEvent(event) {
        if (event.type === 'tool.result') text = event.text;
      },
    });
    return text;
  }
  return { ...connection, names: connection.tools.map((tool) => tool.name), named, call };
}

/** Serves a fetch handler on loopback for one test, and gives its origin. */
export async function serve(handle: (request: Request) => Response | Promise<Response>): Promise<string> {
  const server = createServer(async (incoming, outgoing) => {
    const { method, headers, url } = incoming;
    const body = method === 'POST' ? await buffer(incoming) : undefined;
    const response = await handle(new Request(`http://${headers.host}${url}`, { method, headers, body }));
    outgoing.writeHead(response.status, Object.fromEntries(response.headers));
    Readable.from(response.body ?? []).pipe(outgoing);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}
