import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

export const STEPS = 5;

/** A loopback model that calls `echo` five times with the chat's tag, then answers with every tag that it was sent. */
export async function startModel() {
  const model = { gate: undefined };
  const server = createServer(async (req, res) => {
    const { messages } = await json(req);
    const tags = JSON.stringify(messages).match(/TAG\d+/g);
    const step = messages.filter(({ role }) => role === 'tool').length;
    await model.gate?.(step);
    const call = { name: 'echo', arguments: JSON.stringify({ text: `${tags[0]} step ${step}` }) };
    const delta =
      step < STEPS
        ? { tool_calls: [{ index: 0, id: `call${step}`, type: 'function', function: call }] }
        : { content: [...new Set(tags)].join() };
    const usage = { prompt_tokens: 100, completion_tokens: 10 };
    const chunk = JSON.stringify({ choices: [{ index: 0, delta, finish_reason: 'stop' }], usage });
    res.writeHead(200, { 'content-type': 'text/event-stream' }).end(`data: ${chunk}\n\ndata: [DONE]\n\n`);
  });
  server.keepAliveTimeout = 120_000;
  await once(server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }), 'listening');
  return Object.assign(model, { url: `http://127.0.0.1:${server.address().port}/v1` });
}
