import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';

/**
 * A Chat Completions model and the tools' back end, on loopback. It outlives the workers, so `calls` is an
 * independent account of what was really done. `answer` gives a string, or `{ text, calls: [[name, input]] }`.
 */
export async function startWorld() {
  const world = { calls: [], answer: () => 'Done.' };
  const server = createServer(async (req, res) => {
    const body = await json(req).catch(() => undefined);
    if (!body) return res.destroy();
    const call = req.url === '/tool' ? toolCall(body) : modelCall(body, req);
    world.calls.push(call);
    res.on('close', () => {
      call.aborted = !res.writableEnded;
    });
    const chunk = (delta, finish_reason) =>
      res.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`);
    const given = await world.answer(call, (content) => chunk({ content }));
    if (call.kind === 'tool') return res.end(given);
    const { text = '', calls = [] } = typeof given === 'string' ? { text: given } : given;
    const tool_calls = calls.map(([name, input], index) => ({
      index,
      id: `call_${call.results.length + index}`,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }));
    const message = { content: text, tool_calls };
    if (!body.stream) {
      res.setHeader('content-type', 'application/json');
      return res.end(JSON.stringify({ choices: [{ index: 0, message, finish_reason: 'stop' }] }));
    }
    chunk(message, 'stop');
    res.end('data: [DONE]\n\n');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(world, {
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  });
}

const toolCall = ({ name, input, key, origin }) => ({
  kind: 'tool',
  name,
  input,
  key,
  ...origin,
  request: `${name} ${JSON.stringify(input)}`,
});

const modelCall = ({ model, messages, stop }, { headers }) => ({
  kind: 'model',
  name: model,
  key: headers.authorization,
  ...JSON.parse(stop?.[0] ?? '{}'),
  results: messages.filter(({ role }) => role === 'tool').map(({ content }) => content),
  request: JSON.stringify(messages),
});

export const never = new Promise(() => {});
