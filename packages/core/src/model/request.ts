import type { Message, Part } from '../contracts/message.js';
import type { Model, ModelRequest, ToolChoice } from '../contracts/model.js';
import type { ModelCall } from '../contracts/strategy.js';
import type { Conversation } from '../conversation/conversation.js';
import { PROMPTS } from '../conversation/prompts.js';
import type { Said } from '../conversation/sent-view.js';
import { narrate } from '../conversation/transcript.js';
import { badConfig } from '../errors.js';
import { withExamples } from '../examples/prompts.js';
import { sharedStart, userMessage, wellFormed, withoutCompaction } from '../parts.js';
import type { Scope } from '../scope/scope.js';
import { NO_TOOLS, namesFor, type ToolNames } from './tool-names.js';

/** A strategy's model call, on its way to a model. */
export interface OpenCall {
  scope: Scope;
  conversation: Conversation;
  call: ModelCall;
  said: Said;
  /** The runtime's own, for a summary. It is not steered, prepared or compacted. */
  aside?: boolean;
}

export const originOf = (model: Model) => `${model.provider}/${model.id}`;

function thinkingOf({ scope, call }: OpenCall) {
  const budget = scope.settings.limits.maxThinkingTokens;
  return call.thinking ?? (budget ? { budgetTokens: budget } : undefined);
}

/** The choice that a model can take. One that cannot be forced to call a tool is asked to in words. */
export function toolChoiceFor(model: Model, open: OpenCall): ToolChoice {
  const { tools = NO_TOOLS, nativeTools = true, toolChoice = 'auto' } = open.call;
  const { capabilities } = model;
  const native = nativeTools && tools.length > 0;
  if (native && !capabilities.tools) {
    throw badConfig(`Model "${model.id}" takes no native tools: use react({ protocol: 'text' }) or another model.`);
  }
  if (toolChoice === 'auto' || toolChoice === 'none') return toolChoice;
  const name = toolChoice === 'required' ? undefined : namesFor(native ? tools : NO_TOOLS).inHistory(toolChoice.name);
  const forcible = native && capabilities.forcedToolChoice && !open.scope.run.unforceable.has(model);
  if (forcible && !(thinkingOf(open) ?? capabilities.thinking)) return name ? { name } : 'required';
  open.conversation.view.instruct(open.said.messages.at(-1), PROMPTS.mustCall(name));
  return 'auto';
}

/** Most models cannot call a tool while they are held to a schema. */
export function outputFor({ capabilities }: Model, call: ModelCall): ModelCall['output'] {
  const mayCall = !!call.tools?.length && call.toolChoice !== 'none';
  return mayCall && !(call.nativeTools !== false && capabilities.outputWithTools) ? undefined : call.output;
}

/** Fits a call to one model. */
export function toRequest(model: Model, open: OpenCall): ModelRequest {
  const { scope, conversation, call, said } = open;
  const { tools = NO_TOOLS, nativeTools = true, examples = !open.aside } = call;
  const instructions = withExamples(
    call.instructions ?? scope.settings.instructions,
    examples ? scope.settings.examples : [],
  );
  const choice = toolChoiceFor(model, open);
  const names = namesFor(nativeTools && tools.length ? tools : NO_TOOLS);
  const native = names.specs.length > 0;
  const messages = fitAll(conversation, conversation.view.of(said), originOf(model), names);
  if (messages.at(-1)?.role !== 'user') messages.push(userMessage(PROMPTS.goOn));
  return {
    instructions: instructions && wellFormed(instructions),
    messages,
    tools: names.specs,
    toolChoice: native ? choice : 'auto',
    output: outputFor(model, call),
    thinking: thinkingOf(open),
    maxOutputTokens: call.maxOutputTokens,
    temperature: call.temperature,
    stop: call.stop,
  };
}

type Fitted = { from: readonly Message[]; messages: Message[]; origin: string; names: ToolNames };
const lastFitted = new WeakMap<Conversation, Fitted>();

/** Fits only the messages that the conversation's last request did not have. */
function fitAll(conversation: Conversation, from: readonly Message[], origin: string, names: ToolNames): Message[] {
  const last = lastFitted.get(conversation);
  const same = last?.origin === origin && last.names === names;
  const messages = same ? last.messages : [];
  messages.length = same ? sharedStart(last.from, from) : 0;
  for (const message of from.slice(messages.length)) messages.push(fit(message, origin, names));
  lastFitted.set(conversation, { from, messages, origin, names });
  return [...messages];
}

/** Removes another model's thinking and opaque data, and tells calls in words to a model that is sent no tools. */
function fit(given: Message, origin: string, names: ToolNames): Message {
  const plain = withoutCompaction(given);
  const message = isWellFormed(plain) ? plain : mendText(plain);
  const [foreign, native] = [message.model !== origin, names.specs.length > 0];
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

function isWellFormed(value: unknown): boolean {
  if (typeof value === 'string') return !/\p{Surrogate}/u.test(value);
  return typeof value !== 'object' || !value || Object.values(value).every(isWellFormed);
}

const mendText = (message: Message): Message =>
  JSON.parse(JSON.stringify(message, (_key, value) => (typeof value === 'string' ? wellFormed(value) : value)));
