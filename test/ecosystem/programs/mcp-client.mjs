// Starts `mull mcp`, as an editor would, and calls its one agent.
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';

const [command, message] = process.argv.slice(2);
const client = new Client({ name: 'editor', version: '1' });
await client.connect(new StdioClientTransport({ command, args: ['mcp', 'SOUL.yaml'] }));
console.log((await client.callTool({ name: 'sums', arguments: { message } })).content[0].text);
await client.close();
