import { type Body, found, isObject, json, nodesOf, pieces, stream, toolProblems, type Wire, whole } from './wire.js';

const canThink = (model: string) => model !== 'plain-model';

export const ollama: Wire = {
  basePath: '',
  route: '/api/chat',
  overflow: 'the prompt is longer than the context length',
  lookUps: {
    '/api/show': (res, { model }) =>
      json(res, 200, { capabilities: ['completion', 'tools', ...(canThink(model) ? ['thinking'] : [])] }),
  },
  view(body) {
    const tools: Body[] = (body.tools ?? []).map((tool: Body) => tool.function);
    const messages: Body[] = body.messages;
    const calls = messages.flatMap((message) => message.tool_calls ?? []);
    const lost = (node: Body) => '$ref' in node || 'oneOf' in node || 'const' in node;
    return {
      toolNames: tools.map((tool) => tool.name),
      toolsAllowed: tools.length > 0,
      forced: false,
      problems: found(
        tools.flatMap((tool) => toolProblems(tool.name, tool.parameters)),
        tools.some((tool) => nodesOf(tool.parameters).some(lost)) &&
          'a real server would silently drop $ref, oneOf and const',
        (!body.options?.num_ctx || body.truncate !== false) && 'a real server would silently drop old messages',
        body.think && !canThink(body.model) && 'this model does not support thinking',
        calls.some((call) => !isObject(call.function.arguments)) && 'arguments are not an object',
        calls.length !== messages.filter((message) => message.role === 'tool').length &&
          'calls and results do not pair up',
      ),
    };
  },
  fail: (res, { status, message, headers }) => json(res, status, { error: message }, headers),
  send(res, body, reply) {
    const tool_calls = reply.calls?.map((c) => ({
      id: c.id,
      function: { name: c.name, arguments: JSON.parse(c.args) },
    }));
    const line = (message: object, done = false) => ({
      model: body.model,
      message: { role: 'assistant', content: '', ...message },
      done,
    });
    const end = (message: object) => ({
      ...line(message, true),
      done_reason: reply.finish ?? 'stop',
      prompt_eval_count: 50,
      eval_count: 10,
    });
    if (body.stream === false)
      return whole(res, end({ content: reply.text ?? '', thinking: reply.thinking, tool_calls }), reply);
    const lines = [
      ...pieces(reply.thinking).map((thinking) => line({ thinking })),
      ...pieces(reply.text, reply.pieceSize).map((content) => line({ content })),
      ...(tool_calls ? [line({ tool_calls })] : []),
      end({}),
    ];
    stream(
      res,
      'application/x-ndjson',
      lines.map((entry) => `${JSON.stringify(entry)}\n`),
      reply,
      1,
    );
  },
};
