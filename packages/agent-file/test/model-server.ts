import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/**
 * A Chat Completions and Ollama server on loopback, until the test ends. `reply` gets `{ path, headers, body, text, results }`,
 * and gives a string, or `{ text, calls: [[name, input]], tokens }`, or `{ status }`.
 */
export async function modelServer(reply) {
  const requests = [];
  const server = createServer(async (req, res) => {
    const body = await json(req).catch(() => undefined);
    if (!body) return res.destroy();
    const messages = body.messages ?? [];
    const request = {
      path: req.url,
      headers: req.headers,
      body,
      text: messages.map(({ content }) => (typeof content === 'string' ? content : JSON.stringify(content))).join('\n'),
      results: messages.filter(({ role }) => role === 'tool').map(({ content }) => content),
    };
    requests.push(request);
    const given = await reply(request, res);
    const { text = '', calls = [], tokens = 100, status } = typeof given === 'string' ? { text: given } : given;
    if (status) return res.writeHead(status).end('{"error":{"message":"Refused."}}');
    if (req.url === '/api/chat') {
      const message = {
        content: text,
        tool_calls: calls.map(([name, input]) => ({ function: { name, arguments: input } })),
      };
      return res.end(`${JSON.stringify({ message, done: true, prompt_eval_count: tokens, eval_count: 10 })}\n`);
    }
    const tool_calls = calls.map(([name, input], index) => ({
      index,
      id: `call_${messages.length}_${index}`,
      type: 'function',
      function: { name, arguments: JSON.stringify(input) },
    }));
    const delta = { role: 'assistant', content: text, ...(calls.length && { tool_calls }) };
    const choice = { index: 0, [body.stream ? 'delta' : 'message']: delta, finish_reason: 'stop' };
    const whole = JSON.stringify({ choices: [choice], usage: { prompt_tokens: tokens, completion_tokens: 10 } });
    res.writeHead(200, { 'content-type': body.stream ? 'text/event-stream' : 'application/json' });
    res.end(body.stream ? `data: ${whole}\n\ndata: [DONE]\n\n` : whole);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close().closeAllConnections();
  });
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  return { url, requests, llm: { provider: 'openai-compatible', model: 'mock', base_url: url } };
}
