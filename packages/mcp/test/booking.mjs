// A server on the official package, whose one tool asks the user for a day. Run as a program, it serves stdio.
import { fileURLToPath } from 'node:url';
import { fromJsonSchema, inputRequired, inputResponse, McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const requestedSchema = { type: 'object', properties: { day: { type: 'integer' } }, required: ['day'] };
const inputSchema = fromJsonSchema({
  type: 'object',
  properties: { city: { type: 'string', 'x-mcp-header': 'City' } },
});

export function booking() {
  const server = new McpServer({ name: 'booking', version: '1' });
  server.registerTool('book', { inputSchema, annotations: { readOnlyHint: false } }, ({ city }, { mcpReq }) => {
    const { kind, action, content } = inputResponse(mcpReq.inputResponses, 'when');
    const when = inputRequired.elicit({ message: 'Which day?', requestedSchema });
    if (kind === 'missing') return inputRequired({ inputRequests: { when }, requestState: 'asked' });
    return { content: [{ type: 'text', text: JSON.stringify([city, mcpReq.requestState(), action, content]) }] };
  });
  return server;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) serveStdio(booking, { legacy: process.argv[2] });
