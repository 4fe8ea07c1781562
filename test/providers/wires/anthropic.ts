import {
  type Body,
  found,
  isObject,
  json,
  named,
  nodesOf,
  pairingProblems,
  parsesToObject,
  pieces,
  stream,
  toolProblems,
  type Wire,
  whole,
} from './wire.js';

const blocks = (message: Body, type: string): Body[] =>
  Array.isArray(message.content) ? message.content.filter((block: Body) => block.type === type) : [];
const prefixOf = ({ system, tools }: Body) =>
  JSON.stringify([system, tools], (key, inner) => (key === 'cache_control' ? undefined : inner));

const formatProblems = (node: Body) =>
  found(
    node.type === 'object' && node.additionalProperties !== false && 'an output object must be closed',
    ['minimum', 'maximum', 'minLength', 'maxLength', 'maxItems', 'oneOf']
      .filter((key) => key in node)
      .map((key) => `${key} is not supported`),
  );

const OPENED: Body = { thinking: { thinking: '', signature: '' }, text: { text: '' }, tool_use: { input: {} } };
const STOPS: Body = { length: 'max_tokens', refusal: 'refusal' };

/** Holds the newest models to their rules, and those up to 4.6 to theirs. */
export const anthropic: Wire = {
  basePath: '',
  route: '/v1/messages',
  overflow: 'prompt is too long: 7000 tokens > 5000 maximum',
  view(body, first) {
    const tools: Body[] = body.tools ?? [];
    const messages: Body[] = body.messages;
    const all = (type: string) => messages.flatMap((message) => blocks(message, type));
    const older = /-4-[56]/.test(body.model);
    const forced = ['any', 'tool'].includes(body.tool_choice?.type);
    const budget = body.thinking?.budget_tokens;
    return {
      toolNames: tools.map((tool) => tool.name),
      toolsAllowed: tools.length > 0 && body.tool_choice?.type !== 'none',
      forced,
      problems: found(
        tools.flatMap((tool) => toolProblems(tool.name, tool.input_schema)),
        body.output_config?.format && nodesOf(body.output_config.format.schema).flatMap(formatProblems),
        !body.max_tokens && 'max_tokens is required',
        body.max_tokens > 21_333 && !body.stream && 'a reply this long must be streamed',
        forced && (!older || budget) && 'this model rejects a forced tool choice',
        ('temperature' in body || 'top_p' in body) && 'sampling options are not accepted',
        budget && (!older || budget < 1024 || budget >= body.max_tokens) && 'this model rejects that budget_tokens',
        all('thinking').some((block) => !block.signature) && 'thinking needs its signature',
        all('thinking').length && prefixOf(body) !== prefixOf(first) && 'system or tools changed under signed thinking',
        messages.some((m) => m.content.at(-1)?.type === 'thinking') && 'a turn cannot end in thinking',
        messages.at(-1).role === 'assistant' && 'prefill is not accepted',
        (messages.some((m) => !m.content.length) || all('text').some((block) => !block.text.trim())) && 'empty content',
        all('tool_use').some((block) => !isObject(block.input)) && 'input is not an object',
        pairingProblems(
          messages.map((m) => ({
            calls: blocks(m, 'tool_use').map((block) => block.id),
            results: blocks(m, 'tool_result').map((block) => block.tool_use_id),
          })),
          /^[\w-]+$/,
        ),
      ),
    };
  },
  fail: (res, { status, message, headers }) =>
    json(res, status, { type: 'error', error: { type: 'invalid_request_error', message } }, headers),
  send(res, body, reply) {
    const stop_reason = STOPS[reply.finish ?? ''] ?? (reply.calls ? 'tool_use' : 'end_turn');
    const content: Body[] = [
      ...(reply.thinking ? [{ type: 'thinking', thinking: reply.thinking, signature: 'SIGNED-1' }] : []),
      ...(reply.text ? [{ type: 'text', text: reply.text }] : []),
      ...(reply.calls ?? []).map(({ id, name, args }) => ({
        type: 'tool_use',
        id,
        name,
        input: parsesToObject(args) ? JSON.parse(args) : {},
        args,
      })),
    ];
    const input = { input_tokens: 15, cache_read_input_tokens: 30, cache_creation_input_tokens: 5 };
    const output = { output_tokens: 10, output_tokens_details: { thinking_tokens: 4 } };
    const message = { id: 'msg_1', type: 'message', role: 'assistant', model: body.model, stop_sequence: null };
    if (!body.stream) {
      const sent = content.map((block) => ({ ...block, args: undefined }));
      return whole(res, { ...message, stop_reason, content: sent, usage: { ...input, ...output } }, reply);
    }
    const deltas = (block: Body) => [
      ...pieces(block.thinking).map((thinking) => ({ type: 'thinking_delta', thinking })),
      ...(block.signature ? [{ type: 'signature_delta', signature: block.signature }] : []),
      ...pieces(block.text, reply.pieceSize).map((text) => ({ type: 'text_delta', text })),
      ...pieces(block.args).map((partial_json) => ({ type: 'input_json_delta', partial_json })),
    ];
    const events = [
      {
        type: 'message_start',
        message: { ...message, content: [], stop_reason: null, usage: { ...input, output_tokens: 1 } },
      },
      ...content.flatMap((block, index) => [
        { type: 'content_block_start', index, content_block: { ...block, args: undefined, ...OPENED[block.type] } },
        ...deltas(block).map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
      { type: 'message_delta', delta: { stop_reason, stop_sequence: null }, usage: { input_tokens: null, ...output } },
      { type: 'message_stop' },
    ];
    stream(res, 'text/event-stream', events.map(named), reply, 3);
  },
};
