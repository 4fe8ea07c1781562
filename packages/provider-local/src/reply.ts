import type { GenerateOptions, ModelReply, ModelRequest, RawCall, Thinking } from '@mull/core';
import type { Chat } from './chat/chat.js';
import { Completion } from './completion.js';
import type { Engine } from './engine.js';
import { type CallSyntax, callGrammar, NO_CALL_GRAMMAR, oneOfGrammar, outputGrammar, tagOf } from './grammar.js';

const DEFAULT_MAX_TOKENS = 1024;
const ANY_OBJECT = { type: 'object' };
const RESPONSE = { open: '<response>', close: '</response>' };

/** How free text ended, if in the start of a call: the text before it, and as much of the call as was written. */
type Opening = { before: string; written: string } | undefined;

export const wantsThinking = (thinking: Thinking = false) =>
  typeof thinking === 'boolean'
    ? thinking
    : 'effort' in thinking
      ? thinking.effort !== 'none'
      : thinking.budgetTokens > 0;

const inCodeFence = (before: string) => before.split('```').length % 2 === 0;

/** The grammar has fixed the layout, so only the end of each call has to be found. */
function readCalls(text: string, { open, between, close }: CallSyntax): RawCall[] {
  const calls: RawCall[] = [];
  const body = text.endsWith(close) ? text.slice(open.length, -close.length) : text.slice(open.length);
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of body.matchAll(/"(?:[^"\\]|\\.)*"?|[{}]/g)) {
    if (token === '{') depth++;
    if (token !== '}' || --depth > 0) continue;
    const { name, arguments: input } = JSON.parse(body.slice(start, index + 1));
    calls.push({ type: 'call', name, input });
    start = index + 1 + between.length;
  }
  // A call that was cut off goes on as it is, so that the runtime can tell the model.
  const [, name, input = ''] = /^\{"name": "([^"]+)", "arguments":(.*)/s.exec(body.slice(start)) ?? [];
  return name ? [...calls, { type: 'call', name, input: input.trim() || '{' }] : calls;
}

/** A reply is thinking, if asked for, and then either JSON output, or free text that may turn into calls. */
export async function reply(
  engine: Engine,
  chat: Chat,
  request: ModelRequest,
  { signal, onDelta, queued }: GenerateOptions,
): Promise<ModelReply> {
  const { tools, toolChoice, output, temperature = 0, maxOutputTokens: maxTokens = DEFAULT_MAX_TOKENS } = request;
  const thinking = chat.canThink(request) && wantsThinking(request.thinking);
  const completion = new Completion(engine, chat.render(request, thinking), { signal, queued, temperature, maxTokens });
  const content: ModelReply['content'] = [];
  const wrapped = thinking && chat.wrapsAnswer;
  let thinkingTokens: number | undefined;
  const onText = (text: string) => onDelta?.('text', text);

  async function think(): Promise<void> {
    const budget =
      typeof request.thinking === 'object' && 'budgetTokens' in request.thinking && request.thinking.budgetTokens;
    const rewind = completion.checkpoint();
    const { text, mark, after } = await completion.write({
      until: ['</think>'],
      maxTokens: budget || Math.floor(maxTokens * 0.75),
      onText: (text) => onDelta?.('thinking', text),
    });
    thinkingTokens = completion.outputTokens;
    // Where the tag is spelled with several tokens, the last may run on past it.
    if (after) rewind();
    const closing = after ? `${text}</think>` : mark ? '' : '\n</think>';
    completion.insert(closing + (wrapped ? '' : '\n\n'));
    if (text.trim()) content.push({ type: 'thinking', text });
  }

  async function call(written: string): Promise<void> {
    const allowed = tools.filter(({ name }) => typeof toolChoice === 'string' || name === toolChoice.name);
    const mayBeEmpty = chat.calls.mayBeEmpty && toolChoice === 'auto';
    const syntax = { ...chat.calls, mayBeEmpty, open: chat.calls.open.slice(written.length) };
    const loose = allowed.map((tool) => ({ ...tool, input: ANY_OBJECT }));
    const { text } = await completion.write({ grammars: [callGrammar(allowed, syntax), callGrammar(loose, syntax)] });
    content.push(...readCalls(text, syntax));
  }

  async function freeText(mayCall: boolean): Promise<Opening> {
    const stop = [...(request.stop?.filter(Boolean) ?? []), ...(wrapped ? [RESPONSE.close] : [])];
    // Without their bracket, which some tokenizers join to what follows.
    const tags = tools.length ? [tagOf(chat.calls).slice(0, -1), '<tool_call'] : [];
    // A small model may leave the tag out, most often after thinking, or copy the tag that its tools were listed in.
    const untagged = tools.flatMap(({ name }) => ['', '['].map((list) => `${list}{"name": "${name}", "arg`));
    const bare = mayCall ? [...untagged, '<tools'] : [];
    const {
      text,
      mark = '',
      after,
    } = await completion.write({
      grammars: tools.length && !mayCall ? [NO_CALL_GRAMMAR] : [],
      until: [...stop, ...tags, ...bare],
      counts: (mark, before) => stop.includes(mark) || (tags.includes(mark) ? !inCodeFence(before) : !before.trim()),
      onText,
    });
    if (text.trim()) content.push({ type: 'text', text });
    return mark && !stop.includes(mark) ? { before: text, written: mark + after } : undefined;
  }

  /** The model picks between a call and a response. Left free here, Granite makes up markup, or ends its turn. */
  async function wrappedText(mayCall: boolean): Promise<Opening> {
    const tag = tagOf(chat.calls);
    if (!mayCall) completion.insert(RESPONSE.open);
    else {
      const openings = [tag, RESPONSE.open];
      const { mark } = await completion.write({ grammars: [oneOfGrammar(openings)], until: openings });
      if (mark === tag) return { before: '', written: tag };
    }
    return freeText(mayCall);
  }

  async function answer(mayCall: boolean): Promise<void> {
    const rewind = completion.checkpoint();
    const opening = await (wrapped ? wrappedText : freeText)(mayCall);
    if (!opening || !mayCall) return;
    if (chat.calls.open.startsWith(opening.written)) await call(opening.written);
    else {
      // The model began a call in a form that is not its own, so it begins again under the grammar.
      rewind();
      completion.insert(opening.before);
      await call('');
    }
    if (content.some(({ type }) => type !== 'thinking')) return;
    // The model wrote an empty list of calls, and still owes an answer.
    rewind();
    await answer(false);
  }

  if (thinking) await think();
  if (output) {
    const { text } = await completion.write({ grammars: [output, ANY_OBJECT].map(outputGrammar), onText });
    content.push({ type: 'text', text });
  } else if (tools.length && toolChoice !== 'auto' && toolChoice !== 'none') await call('');
  else await answer(tools.length > 0 && toolChoice !== 'none');
  const usage = { ...completion.usage, ...(thinking && { thinkingTokens }) };
  return { content, finish: completion.cutOff ? 'length' : 'stop', usage };
}
