import type { ResultPart } from '../contracts/message.js';
import type { ToolRequest, ToolResult } from '../contracts/strategy.js';
import type { Tool, ToolCall } from '../contracts/tool.js';
import type { Conversation } from '../conversation/conversation.js';
import { PROMPTS } from '../conversation/prompts.js';
import { RECALL_TOOL } from '../conversation/sent-view.js';
import { toolValue } from '../journal/observation.js';
import { errorResult, textOf } from '../parts.js';
import type { Scope } from '../scope/scope.js';
import { placeholder } from '../writes/placeholder.js';
import { infoOf } from './define-tool.js';
import { perform } from './perform.js';
import { WritePath } from './write-path.js';

/** How the layer above runs another agent: for an answer, or to take over. */
export interface Peers {
  ask(tool: Tool, message: string): Promise<string>;
  handOff(tool: Tool): void;
  /** Is told of each call that has ended, which an agent that takes over must know of. */
  note(call: ToolCall, result: ResultPart): void;
}

/** The one way in for every tool call. `WritePath` decides whether it runs, and `perform` runs it. */
export async function dispatch(
  scope: Scope,
  conversation: Conversation,
  asked: ToolRequest,
  peers: Peers,
): Promise<ToolResult> {
  const { run, settings } = scope;
  const { name, input = {}, withValue } = asked;
  const note = (text: string) =>
    asked.id && conversation.results.set(asked.id, errorResult({ id: asked.id, name }, text));
  if (scope.stop) {
    note(PROMPTS.notRun);
    return scope.refuse();
  }
  const allowed = settings.tools.byName.get(name) ?? (name === RECALL_TOOL ? conversation.view.recall : undefined);
  const tool = scope.hidden?.includes(name) ? undefined : allowed;
  const path = new WritePath(scope, tool, asked, (call, terms) => perform(scope, tool, call, terms, peers.ask));
  const { seen, write, held, repeated } = await path.follow({
    onInterrupted: ({ content = [] }) => note(textOf(content)),
    onSuspend: note,
  });

  const result: ToolResult = { type: 'result', id: asked.id ?? seen.id ?? name, name, content: seen.content ?? [] };
  if (seen.isError) result.isError = true;
  if (seen.errorCode) result.errorCode = seen.errorCode;
  if (repeated) result.repeated = true;
  conversation.results.set(result.id, result);
  if (asked.id && write?.ids.at(-1) !== asked.id) write?.ids.push(asked.id);
  if (held) return { ...result, held, ...(withValue && { value: placeholder(held) }) };
  peers.note({ id: result.id, name, input }, result);
  if (seen.isError) return result;
  run.knownIds.vouched([seen.whole ?? textOf(result.content), seen.originalInput && seen.input]);
  if (tool?.catalog) noteFound(scope, tool.catalog, toolValue(seen));
  if (tool?.handoff) peers.handOff(tool);
  return withValue ? { ...result, value: toolValue(seen), ...(seen.originalInput && { edited: seen.input }) } : result;
}

function noteFound({ run }: Scope, catalog: readonly Tool[], listed: unknown): void {
  const names = Array.isArray(listed) ? listed.map((item) => item?.name) : [];
  for (const tool of catalog) if (names.includes(tool.name)) run.found.set(tool.name, infoOf(tool));
}
