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
