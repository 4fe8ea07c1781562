import { chat } from './chat.js';
import {
  type Body,
  found,
  isObject,
  named,
  pairingProblems,
  parsesToObject,
  pieces,
  type Reply,
  stream,
  strictProblems,
  toolProblems,
  type Wire,
  whole,
} from './wire.js';

/** The id of an item says whether reasoning came before it, so that a later request can be held to that. */
function outputOf({ thinking, text, calls = [], finish }: Reply): Body[] {
  const id = (prefix: string) => `${prefix}_${thinking ? 'reasoned' : 'plain'}_${crypto.randomUUID()}`;
  const summary = [{ type: 'summary_text', text: thinking }];
  const said =
    finish === 'refusal' ? { type: 'refusal', refusal: 'No.' } : text && { type: 'output_text', text, annotations: [] };
  const phase = calls.length ? 'commentary' : 'final_answer';
  return [
    thinking && { type: 'reasoning', id: id('rs'), summary, encrypted_content: 'SIGNED-1' },
    said && { type: 'message', id: id('msg'), role: 'assistant', status: 'completed', phase, content: [said] },
    ...calls.map((c) => ({ type: 'function_call', id: id('fc'), call_id: c.id, name: c.name, arguments: c.args })),
  ].filter(Boolean);
}

const itemProblems = (item: Body, at: number, input: Body[]) =>
  item.type === 'reasoning'
    ? found(
        !item.encrypted_content && `item ${item.id} is not stored`,
        !input[at + 1]?.id && 'reasoning was provided without its required following item',
      )
    : found(
        item.id?.includes('reasoned') && !input[at - 1]?.id && `${item.id} was provided without its required reasoning`,
        item.type === 'function_call' && !parsesToObject(item.arguments) && 'arguments are not a JSON object',
      );

export const responses: Wire = {
  basePath: '/v1',
  route: '/v1/responses',
  overflow: 'Your input exceeds the context window of this model.',
  view(body) {
    const tools: Body[] = body.tools ?? [];
    const input: Body[] = body.input;
    return {
      toolNames: tools.map((tool) => tool.name),
      toolsAllowed: tools.length > 0 && body.tool_choice !== 'none',
      forced: body.tool_choice === 'required' || isObject(body.tool_choice),
      problems: found(
        tools.flatMap(({ name, strict, parameters: schema }) => [
          ...toolProblems(name, schema),
          ...strictProblems({ strict, schema }),
        ]),
        body.text?.format && strictProblems(body.text.format),
        'stop' in body && 'unknown parameter: stop',
        'temperature' in body && body.reasoning?.effort !== 'none' && 'temperature is not accepted while reasoning',
        body.max_output_tokens < 16 && 'max_output_tokens is below 16',
        input.flatMap(itemProblems),
        pairingProblems(
          input.map(({ type, call_id, role }) => {
            if (type === 'function_call') return { calls: [call_id], holdsOpen: true };
            return type === 'function_call_output'
              ? { results: [call_id], holdsOpen: true }
              : { holdsOpen: role === 'assistant' };
          }),
          /^.{1,64}$/,
        ),
      ),
    };
  },
  fail: chat.fail,
  send(res, body, reply) {
    const output = outputOf(reply);
    const cutOff = reply.finish === 'length';
    const response = {
      id: 'resp_1',
      object: 'response',
      model: body.model,
      status: cutOff ? 'incomplete' : 'completed',
      incomplete_details: cutOff ? { reason: 'max_output_tokens' } : null,
      error: null,
      output,
      usage: {
        input_tokens: 50,
        output_tokens: 10,
        input_tokens_details: { cached_tokens: 30 },
        output_tokens_details: { reasoning_tokens: 4 },
      },
    };
    if (!body.stream) return whole(res, response, reply);
    const deltas = (type: string, text: string, size?: number) =>
      pieces(text, size).map((delta) => ({ type: `response.${type}.delta`, delta }));
    const events = [
      { type: 'response.created', response: { ...response, status: 'in_progress', output: [], usage: null } },
      ...output.flatMap((item, output_index) =>
        [
          { type: 'response.output_item.added', item: { type: item.type, id: item.id } },
          ...deltas('reasoning_summary_text', item.summary?.[0].text),
          ...deltas('output_text', item.content?.[0].text, reply.pieceSize),
          ...deltas('function_call_arguments', item.arguments),
          { type: 'response.output_item.done', item },
        ].map((event) => ({ ...event, output_index })),
      ),
      {
        type: `response.${response.status}`,
        response: { ...response, output: output.map((item) => ({ ...item, encrypted_content: undefined })) },
      },
    ];
    stream(res, 'text/event-stream', events.map(named), reply, 3);
  },
};
