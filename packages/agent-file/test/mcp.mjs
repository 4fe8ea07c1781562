// An MCP server with two tools, which leaves its process id in NAME.pid.
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const name = process.argv[2];
writeFileSync(`${name}.pid`, String(process.pid));

for await (const line of createInterface(process.stdin)) {
  const { id, method, params } = JSON.parse(line);
  const serverInfo = { name, version: '1' };
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo },
    'tools/list': { tools: ['get', 'put'].map((name) => ({ name, inputSchema: { type: 'object' } })) },
    'tools/call': { content: [{ type: 'text', text: `${params?.name} on ${name}` }] },
  }[method];
  const reply = result ? { result } : { error: { code: -32601, message: 'No such method.' } };
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
}
