// A stateless Chat Completions mock (JSON and SSE). The first user message holds the job as JSON.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { SCENARIOS } from './scenarios.mjs';

const usage = { prompt_tokens: 100, completion_tokens: 10, total_tokens: 110 };
let served = 0;

const envelope = (object) => ({ id: `chatcmpl-${served++}`, object, created: 1_700_000_000, model: 'mock-model' });
const finishReason = (reply) => (reply.calls ? 'tool_calls' : 'stop');
const pieces = (string = '', length = 12) => string.match(new RegExp(`.{1,${length}}`, 'gs')) ?? [];
const textOf = (content) => (typeof content === 'string' ? content : content.map((part) => part.text).join(''));

function sendCompletion(res, reply) {
  const tool_calls = reply.calls?.map((c) => ({
    id: c.id,
    type: 'function',
    function: { name: c.name, arguments: c.args },
  }));
  const choices = [
    {
      index: 0,
      message: { role: 'assistant', content: reply.content ?? null, tool_calls },
      finish_reason: finishReason(reply),
    },
  ];
  res
    .writeHead(200, { 'content-type': 'application/json' })
    .end(JSON.stringify({ ...envelope('chat.completion'), choices, usage }));
}

function sendStream(res, reply, request) {
  const head = envelope('chat.completion.chunk');
  const send = (body) => res.write(`data: ${JSON.stringify({ ...head, ...body })}\n\n`);
  const sendDelta = (delta, finish_reason = null) => send({ choices: [{ index: 0, delta, finish_reason }] });
  res.writeHead(200, { 'content-type': 'text/event-stream' });
  sendDelta({ role: 'assistant', content: '' });
  for (const content of pieces(reply.content, reply.pieceLength)) sendDelta({ content });
  for (const [index, c] of (reply.calls ?? []).entries()) {
    sendDelta({ tool_calls: [{ index, id: c.id, type: 'function', function: { name: c.name, arguments: '' } }] });
    for (const piece of pieces(c.args)) sendDelta({ tool_calls: [{ index, function: { arguments: piece } }] });
  }
  sendDelta({}, finishReason(reply));
  if (request.stream_options?.include_usage) send({ choices: [], usage });
  res.end('data: [DONE]\n\n');
}

async function handle(req, res) {
  const request = JSON.parse(await text(req));
  const job = JSON.parse(textOf(request.messages.find((m) => m.role === 'user').content));
  const reply = SCENARIOS[job.scenario](request, job);
  if (job.latencyMs) await sleep(job.latencyMs);
  return request.stream ? sendStream(res, reply, request) : sendCompletion(res, reply);
}

const server = createServer({ keepAliveTimeout: 120_000 }, (req, res) =>
  handle(req, res).catch((error) => res.writeHead(400).end(`mock failure: ${error.message}`)),
);
server.listen({ host: '127.0.0.1', port: 0, backlog: 2048 }, () => process.send(server.address().port));
process.on('disconnect', () => process.exit());
