import { createHash } from 'node:crypto';
import {
  type CallToolResult,
  CLIENT_CAPABILITIES_META_KEY,
  type ClientCapabilities,
  fromJsonSchema,
  inputRequired,
  McpServer,
  type ServerContext,
  type StandardSchemaWithJSON,
} from '@modelcontextprotocol/server';
import { type AgentOptions, type PendingCall, type Result, type RunEvent, reachableTools } from '@mull/core';
import { z } from 'zod';
import type { Caller } from '../callers.js';
import { isRefusal, refuse } from '../http-error.js';
import type { LiveRun } from '../live-run.js';
import { name, someText } from '../read-request.js';
import { findRun, type Services } from '../services.js';
import { answersIn, describe, formsFor } from './forms.js';

export interface McpSetting {
  callerOf(context: ServerContext): Caller;
  /** Tells a person who could not be asked how to answer a paused run. */
  howToResume(runId: string): string;
  log(line: string): void;
}

const inputSchema = z.object({
  message: someText.describe('The task or question, with all that the agent needs to know.'),
  session_id: name.optional().describe('Calls with the same id are one conversation. Leave it out for a new one.'),
});
/** Each pause of a run is a round. The agent's limits end a run, so the SDK's 8 would only cut one short. */
const MAX_ROUNDS = 1000;
const outputSchemas = new WeakMap<object, StandardSchemaWithJSON | undefined>();

/** Serves each agent as a tool, for one connection or one stateless request. */
export function agentTools(services: Services, setting: McpSetting): McpServer {
  const { catalog, runner } = services;
  const server = new McpServer(
    { name: 'mull', version: '1' },
    { capabilities: { tools: { listChanged: false } }, inputRequired: { maxRounds: MAX_ROUNDS } },
  );
  // It must rise over all the rounds of a call.
  let progress = 0;

  async function call(id: string, { message, session_id }: z.infer<typeof inputSchema>, context: ServerContext) {
    const { signal, _meta, envelope, requestState, inputResponses, notify } = context.mcpReq;
    const caller = setting.callerOf(context);
    const progressToken = _meta?.progressToken;
    const reporting = (agent: AgentOptions): AgentOptions => ({
      ...agent,
      onEvent(event) {
        agent.onEvent?.(event);
        const message = progressToken !== undefined && !event.replayed && noticeOf(event);
        if (!message) return;
        const params = { progressToken, progress: ++progress, message };
        notify({ method: 'notifications/progress', params }).catch(() => {});
      },
    });

    let run: LiveRun;
    const state = requestState<string>();
    if (state === undefined) {
      run = await runner.start(caller, reporting(await catalog.options(id)), message, { session: session_id });
    } else {
      // The state needs no signature: it names a run, and only the run's owner is let on.
      const stored = await findRun(services, caller, state.split(' ')[0] ?? '');
      const pending = await runner.pending(stored);
      if (stored.agent !== id || state !== stateOf(stored.id, pending))
        throw refuse('conflict', `Run ${stored.id} no longer waits for these answers: it is ${stored.status}.`);
      const { count, ...answers } = answersIn(inputResponses, pending);
      if (!count) return paused(stored.id, pending);
      run = await runner.resume(caller, stored, answers, { unwatched: true, adapt: reporting });
    }
    const cancel = () => run.controller.abort();
    if (signal.aborted) cancel();
    signal.addEventListener('abort', cancel);
    const result = await run.done.finally(() => signal.removeEventListener('abort', cancel));
    if (!result.pending) return ended(result);

    const declared = (envelope as Record<string, ClientCapabilities> | undefined)?.[CLIENT_CAPABILITIES_META_KEY];
    const { elicitation } = declared ?? server.server.getClientCapabilities() ?? {};
    const destructive = [...reachableTools(run.agent.options.tools)].filter((tool) => tool.destructive);
    const inputRequests = formsFor(id, result.pending, new Set(destructive.map((tool) => tool.name)));
    const takesForms = elicitation && (elicitation.form || !elicitation.url);
    if (!takesForms || !Object.keys(inputRequests).length) return paused(run.id, result.pending, result.changes);
    return inputRequired({ inputRequests, requestState: stateOf(run.id, result.pending) });
  }

  function paused(runId: string, pending: PendingCall[], changes?: Result['changes']): CallToolResult {
    const text = [
      `Run ${runId} is paused. These calls wait for a person's approval or answer, and have not run:`,
      ...pending.map((call) => `- ${call.id}: ${describe(call)}`),
      `Calling this tool again would start a new run. ${setting.howToResume(runId)}`,
    ].join('\n');
    const _meta = { 'mull/run': { runId, status: 'paused', pending, changes } };
    return { isError: true, content: [{ type: 'text', text }], _meta };
  }

  for (const { id, name: title, description = `Asks the ${title} agent.` } of catalog.infos) {
    const { tools, output } = catalog.get(id).agent.options;
    const reached = [...reachableTools(tools)].filter(({ peer }) => !peer);
    const annotations = {
      readOnlyHint: reached.every(({ readOnly }) => readOnly),
      destructiveHint: reached.some(({ destructive }) => destructive) || undefined,
    };
    const outputSchema = output && outputSchemaOf(output);
    server.registerTool(id, { title, description, inputSchema, outputSchema, annotations }, (input, context) =>
      call(id, input, context).catch((error) => {
        if (isRefusal(error)) throw error;
        setting.log(`MCP tool ${id}: ${error.stack}`);
        throw new Error('The server failed: see its log.');
      }),
    );
  }
  return server;
}

/** Ties a form's answers to the calls that it showed, so that an answer sent twice cannot approve the next pause. */
const stateOf = (runId: string, pending: readonly PendingCall[]) =>
  `${runId} ${createHash('sha256')
    .update(JSON.stringify(pending.map(({ id, external }) => [id, !!external])))
    .digest('base64url')}`;

function noticeOf(event: RunEvent): string | undefined {
  if (event.type === 'model.call') return 'Thinking';
  if (event.type === 'tool.call') return `Calling ${event.name}`;
  if (event.type !== 'tool.progress') return undefined;
  return `${event.name}: ${typeof event.value === 'string' ? event.value : JSON.stringify(event.value)}`.slice(0, 200);
}

function ended({ runId, status, answer, output, reason, error, changes, confident }: Result): CallToolResult {
  const texts = [
    answer ?? error?.message ?? `The run was ${status}${reason ? ` (${reason})` : ''}, and has no answer.`,
  ];
  if (answer !== undefined && reason) texts.push(`The run met its limit (${reason}), so this may be incomplete.`);
  // The calling model must not take a write for done, nor make it again after a failure.
  if (changes.some((change) => answer === undefined || change.status !== 'done'))
    texts.push(`Changes: ${JSON.stringify(changes)}`);
  return {
    content: texts.map((text) => ({ type: 'text', text })),
    ...(output !== undefined && { structuredContent: JSON.parse(JSON.stringify(output)) }),
    ...(answer === undefined && { isError: true }),
    _meta: { 'mull/run': { runId, status, confident, changes } },
  };
}

/** The shape that the agent's schema gives. It has none in JSON Schema if it ends in code, such as a transform. */
function outputSchemaOf(output: NonNullable<AgentOptions['output']>): StandardSchemaWithJSON | undefined {
  if (!outputSchemas.has(output)) {
    const standard = (output as Partial<StandardSchemaWithJSON>)['~standard'];
    try {
      const json = standard ? standard.jsonSchema.output({ target: 'draft-2020-12' }) : output;
      outputSchemas.set(output, fromJsonSchema(json as Parameters<typeof fromJsonSchema>[0]));
    } catch {
      outputSchemas.set(output, undefined);
    }
  }
  return outputSchemas.get(output);
}
