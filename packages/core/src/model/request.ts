import type { Message, MessageInput, Part } from '../contracts/message.js';
import type { Model, ModelRequest } from '../contracts/model.js';
import type { ModelCall } from '../contracts/strategy.js';
import { badConfig } from '../errors.js';
import { textPart, userMessage } from '../parts.js';
import { PROMPTS } from '../runtime/prompts.js';
import type { Run } from '../runtime/run.js';
import type { Scope } from '../runtime/scope.js';
import { mend, narrate, toMessage } from './history.js';
import { NO_TOOLS, namesFor, type ToolNames } from './tool-names.js';

export const originOf = (model: Model) => `${model.provider}/${model.id}`;

/** A strategy's messages as the runtime last sent them. */
export const asSent = (run: Run, messages: readonly MessageInput[]): Message[] =>
  messages.map((message) => run.rewrites.get(message) ?? toMessage(message));

/** Fits a strategy's call to one model. */
export function toRequest(scope: Scope, model: Model, call: ModelCall): ModelRequest {
  const { run, setup } = scope;
  const { capabilities } = model;
  const { tools = NO_TOOLS, nativeTools = true, instructions = setup.instructions } = call;
  const budget = setup.limits.maxThinkingTokens;
  const thinking = call.thinking ?? (budget ? { budgetTokens: budget } : undefined);
  const native = nativeTools && tools.length > 0;
  const names = namesFor(native ? tools : NO_TOOLS);
  if (native && !capabilities.tools) {
    throw badConfig(`Model "${model.id}" takes no native tools: use react({ protocol: 'text' }) or another model.`);
  }

  let choice = call.toolChoice ?? 'auto';
  const forcible = native && capabilities.forcedToolChoice && !run.unforceable.has(model);
  if (choice !== 'auto' && choice !== 'none' && (!forcible || (thinking ?? capabilities.thinking))) {
    instruct(run, call.messages, PROMPTS.mustCall(choice === 'required' ? undefined : names.inHistory(choice.name)));
    choice = 'auto';
  }

  const origin = originOf(model);
  const messages = mend(asSent(run, call.messages)).map((message) => adapt(message, origin, names, native));
  if (messages.at(-1)?.role !== 'user') messages.push(userMessage(PROMPTS.goOn));
  const mayCall = tools.length > 0 && choice !== 'none';
  return {
    instructions,
    messages,
    tools: names.specs,
    toolChoice: !native ? 'auto' : typeof choice === 'string' ? choice : { name: names.inHistory(choice.name) },
    output: mayCall && !(native && capabilities.outputWithTools) ? undefined : call.output,
    thinking,
    maxOutputTokens: call.maxOutputTokens,
    temperature: call.temperature,
    stop: call.stop,
  };
}

/** Adds to the newest message for good, so that the history stays append-only. */
function instruct(run: Run, messages: readonly MessageInput[], text: string): void {
  const source = messages.at(-1);
  if (source?.role !== 'user') return;
  const { content } = run.rewrites.get(source) ?? toMessage(source);
  if (content.some((part) => part.type === 'text' && part.text === text)) return;
  run.rewrites.set(source, { role: 'user', content: [...content, textPart(text)] });
}

function adapt(message: Message, origin: string, names: ToolNames, native: boolean): Message {
  const foreign = message.model !== origin;
  const fits = (part: Part) =>
    !(foreign && (part.type === 'thinking' || 'opaque' in part)) &&
    (!(part.type === 'call' || part.type === 'result') || (native && names.inHistory(part.name) === part.name));
  if (message.content.every(fits)) return message;
  const content = message.content.flatMap((part): Part[] => {
    if (fits(part)) return [part];
    if (part.type === 'thinking') return [];
    const { opaque, ...clear } = part as Part & { opaque?: unknown };
    const kept = foreign ? (clear as Part) : part;
    if (kept.type !== 'call' && kept.type !== 'result') return [kept];
    return native ? [{ ...kept, name: names.inHistory(kept.name) }] : narrate(kept);
  });
  return { ...message, content };
}
