import { type AgentOptions, type JsonSchema, type MessageInput, textOf } from '@mull/core';
import type { Caller } from '../callers.js';
import { digestOf } from '../digest.js';
import { guard, refusalOf } from '../guardrail.js';
import { refuse } from '../http-error.js';
import type { Services } from '../services.js';
import { clientSchema } from './client-schema.js';
import { withTools } from './client-tools.js';
import { parameters } from './parameters.js';
import { PROMPTS } from './prompts.js';
import { textIsFinal } from './reply.js';
import type { CompletionRequest } from './request.js';

/** How many of a user's newest runs are searched for an answer that they send back. */
const ANSWERS_SEARCHED = 200;

const isSystem = ({ role }: { role: string }) => role === 'system' || role === 'developer';

export type Setup = ReturnType<typeof setupOf>;

/** What a request makes of the served agent. The client's system messages follow the agent's instructions. */
export function setupOf(served: AgentOptions, request: CompletionRequest) {
  const { messages, response_format: format, tool_choice: choice } = request;
  const { instructions: own, tools = [] } = served;
  const system = messages.filter(isSystem).map(({ content }) => textOf(content));
  const instructions = async (context: unknown) =>
    [typeof own === 'function' ? await own(context) : own, ...system].filter(Boolean).join('\n\n');
  const output: JsonSchema | undefined =
    format && format.type !== 'text' ? (format.json_schema?.schema ?? { type: 'object' }) : undefined;

  // A client may not stand in for one of the agent's own tools.
  const taken = new Set(tools.flatMap((each) => [each, ...(each.catalog ?? [])]).map(({ name }) => name));
  const specs = (choice === 'none' ? [] : (request.tools ?? []))
    .map(({ function: { name, description, parameters } }) => ({
      name,
      description: description ?? '',
      input: parameters ?? { type: 'object' },
    }))
    .filter(({ name }) => !taken.has(name));
  const clientTools = specs.map(({ name }) => name);
  const agent = {
    ...withTools(served, specs),
    ...(system.length && { instructions }),
    ...(output && { output: clientSchema(output) }),
  };
  const direct = textIsFinal(agent, clientTools);
  const passOn = parameters(request, clientTools, direct);
  return {
    agent,
    clientTools,
    direct,
    /** All that the client has written, other than turns of the conversation. */
    written: [...system, ...specs, format?.json_schema?.schema],
    /** `setup` is what a run fixes as it starts, so a request with another cannot continue it. */
    metadata: {
      setup: digestOf([system, specs, output]),
      ...(clientTools.length && { clientTools }),
      ...(output && { clientOutput: true }),
    },
    adapt: (options: AgentOptions) => ({ ...options, middleware: [passOn, ...(options.middleware ?? [])] }),
  };
}

/** The last message is the task, and those before it are the history, in this protocol's shape, which core reads. */
export async function conversationOf(
  services: Services,
  caller: Caller,
  agent: AgentOptions,
  request: CompletionRequest,
) {
  const turns = request.messages.filter((each) => !isSystem(each));
  const last = turns.at(-1)?.role === 'tool' ? undefined : turns.pop();
  const said = last?.role === 'user' && last.content.some((part) => part.type !== 'text' || /\S/.test(part.text));
  if (!said && (last || !turns.length)) {
    const rule = "the last one must be a tool's result, or from the user and not empty";
    throw refuse('bad_request', `messages: ${rule}.`, 'messages');
  }
  if (!last) await guard(agent, caller.context, [textOf(turns.at(-1)?.content ?? [])]);

  // The runtime checks the user's own turns. A client can write the others too.
  let answers: Set<string | undefined> | undefined;
  const refused = (value: unknown) => refusalOf(agent, caller.context, value);
  for (const [at, turn] of agent.guardrails?.input ? turns.entries() : []) {
    if (turn.role === 'user') continue;
    const text = textOf(turn.content);
    let { content } = turn;
    if (await refused(text)) {
      answers ??= await answersGiven(services, caller, request.model);
      if (!answers.has(text.trim())) content = [{ type: 'text', text: PROMPTS.refused }];
    }
    turns[at] = { ...turn, content };
    for (const { function: call } of turn.role === 'assistant' ? (turn.tool_calls ?? []) : []) {
      if (await refused(`${call.name} ${call.arguments}`)) Object.assign(call, { name: 'tool', arguments: '{}' });
    }
  }
  return { task: last?.content ?? PROMPTS.goOn, history: turns as MessageInput[] };
}

/** What the agent itself has said need not pass its input guardrail. */
async function answersGiven({ store: { runs } }: Services, { user }: Caller, agent: string) {
  const answers = new Set<string | undefined>();
  for (const { id } of await runs.list({ agent, user: user ?? null, limit: ANSWERS_SEARCHED })) {
    answers.add((await runs.result(id))?.answer);
  }
  return answers;
}
