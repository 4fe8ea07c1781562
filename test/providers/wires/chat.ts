import {
  type Body,
  found,
  isObject,
  json,
  pairingProblems,
  parsesToObject,
  pieces,
  type ScriptedCall,
  stream,
  strictProblems,
  toolProblems,
  type Wire,
  whole,
} from './wire.js';

const FINISHES = { length: 'length', stop: 'stop', refusal: 'content_filter' };

export const chat: Wire = {
  basePath: '/v1',
  route: '/v1/chat/completions',
  overflow: "This model's maximum context length is 5000 tokens.",
  view(body) {
    const tools: Body[] = body.tools ?? [];
    const messages: Body[] = body.messages;
    const calls = messages.flatMap((message) => message.tool_calls ?? []);
    return {
      toolNames: tools.map((tool) => tool.function.name),
      toolsAllowed: tools.length > 0 && body.tool_choice !== 'none',
      forced: body.tool_choice === 'required' || isObject(body.tool_choice),
      problems: found(
        tools.flatMap((tool) => toolProblems(tool.function.name, tool.function.parameters)),
        !tools.length && (body.tools || body.tool_choice) && 'tools and tool_choice need at least one tool',
        messages.some((m) => m.role !== 'tool' && !m.content && !m.tool_calls) && 'a message must not be empty',
        body.stream_options && !body.stream && 'stream_options needs stream',
        body.response_format?.json_schema && strictProblems(body.response_format.json_schema),
        calls.some((call) => !parsesToObject(call.function.arguments)) && 'arguments are not a JSON object',
        messages.some((m) => m.role === 'tool' && typeof m.content !== 'string') && 'a tool message holds only text',
        messages.some((m, at) => m.role !== 'tool' && m.role === messages[at - 1]?.role) && 'roles must alternate',
        pairingProblems(
          messages.map((m) =>
            m.role === 'tool'
              ? { results: [m.tool_call_id], holdsOpen: true }
              : { calls: m.tool_calls?.map((c: Body) => c.id) },
          ),
        ),
      ),
    };
  },
  fail: (res, { status, message, headers }) =>
    json(res, status, { error: { message, type: 'invalid_request_error' } }, headers),
  send(res, body, reply) {
    const head = { id: 'chatcmpl-1', created: 1, model: body.model };
    const usage = {
      prompt_tokens: 50,
      completion_tokens: 10,
      total_tokens: 60,
      prompt_tokens_details: { cached_tokens: 30 },
      completion_tokens_details: { reasoning_tokens: 4 },
    };
    const finish_reason = reply.finish ? FINISHES[reply.finish] : reply.calls ? 'tool_calls' : 'stop';
    const call = (c: ScriptedCall, args: string) => ({
      id: c.id,
      type: 'function',
      function: { name: c.name, arguments: args },
      ...c.extra,
    });
    if (!body.stream) {
      const tool_calls = reply.calls?.map((c) => call(c, c.args));
      const message = { role: 'assistant', content: reply.text ?? null, reasoning_content: reply.thinking, tool_calls };
      return whole(
        res,
        { ...head, object: 'chat.completion', choices: [{ index: 0, message, finish_reason }], usage },
        reply,
      );
    }
    const deltas = [
      { role: 'assistant', content: '' },
      ...pieces(reply.thinking).map((reasoning_content) => ({ reasoning_content })),
      ...pieces(reply.text, reply.pieceSize).map((content) => ({ content })),
      ...(reply.calls ?? []).flatMap((c, position) => {
        const index = { absent: undefined, zero: 0, own: position }[reply.index ?? 'own'];
        const rest = pieces(c.args).map((part) => ({ function: { arguments: part } }));
        return [call(c, ''), ...rest].map((piece) => ({ tool_calls: [{ index, ...piece }] }));
      }),
    ];
    const chunks = [
      ...deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] })),
      { choices: [{ index: 0, delta: {}, finish_reason }] },
      ...(body.stream_options?.include_usage ? [{ choices: [], usage }] : []),
    ];
    const frames = chunks.map(
      (chunk) => `data: ${JSON.stringify({ ...head, object: 'chat.completion.chunk', ...chunk })}\n\n`,
    );
    stream(res, 'text/event-stream', [...frames, 'data: [DONE]\n\n'], reply, 2);
  },
};
