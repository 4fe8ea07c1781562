// A stdio server that outlives its input, reports progress, and gives a large result.
import { createInterface } from 'node:readline';

setTimeout(() => process.exit(), 30_000);
const say = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));
const photo = { type: 'image', mimeType: 'image/png', data: 'A'.repeat(6e6) };

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (method === 'initialize') {
    const { protocolVersion } = params;
    say({ id, result: { protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 's', version: '1' } } });
  } else if (method === 'tools/list') say({ id, result: { tools: [{ name: 'pid' }, { name: 'photo' }] } });
  else if (params?.name === 'pid') say({ id, result: { content: [{ type: 'text', text: `${process.pid}` }] } });
  else if (params?.name === 'photo') {
    const { progressToken } = params._meta;
    say({ method: 'notifications/progress', params: { progressToken, progress: 1, total: 2, message: 'Half' } });
    say({ id, result: { content: [photo], structuredContent: { photo } } });
  }
}
