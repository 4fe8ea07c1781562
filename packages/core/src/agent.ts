import type { Agent, AgentOptions, ReplayOptions, ResumeOptions, RunOptions } from './contracts/agent.js';
import type { JournalEntry } from './contracts/journal.js';
import type { Task } from './contracts/message.js';
import type { Schema, Tool } from './contracts/tool.js';
import { badConfig } from './errors.js';
import { checkOptions } from './options.js';
import { reachableTools } from './run/peers.js';
import { settingsOf } from './run/settings.js';
import { streamEvents } from './run/stream.js';
import { Runner } from './runner.js';
import { defineTool } from './tools/define-tool.js';
import { schemaWarnings, toJsonSchema } from './tools/schema.js';

const SHARED = { signal: 'object', onEvent: 'function', context: 'any', output: 'object|function' } as const;

/** Throws for bad configuration. The agent holds no state of a run, so one serves any number at once. */
export function createAgent<C = unknown, O = undefined>(given: AgentOptions<C, O>): Agent<C, O> {
  const options = given as AgentOptions;
  const settings = settingsOf(options);
  if (settings.holds) checkMarked(options);
  const runner = new Runner(options, settings, warningsOf(options));

  async function run(task: Task, own: RunOptions = {}) {
    checkOptions('run', own, { ...SHARED, history: 'array', runId: 'string', metadata: 'object', inbox: 'object' });
    return runner.run(task, own);
  }

  async function replay(source: string | readonly JournalEntry[], own: ReplayOptions & { strict?: boolean } = {}) {
    checkOptions('replay', own, { ...SHARED, strict: 'boolean' });
    return runner.replay(source, own);
  }

  async function resume(runId: string, own: ResumeOptions = {}) {
    const rules = {
      approvals: 'object',
      results: 'object',
      retry: 'boolean',
      takeOver: 'boolean',
      inbox: 'object',
    } as const;
    checkOptions('resume', own, { ...SHARED, ...rules });
    return runner.resume(runId, own);
  }

  async function cancel(runId: string, own: Parameters<Agent['cancel']>[1] = {}) {
    checkOptions('cancel', own, { onEvent: 'function', context: 'any' });
    return runner.resume(runId, { ...own, signal: AbortSignal.abort() }, true);
  }

  const stream = (task: Task, own: RunOptions = {}) =>
    streamEvents((push, signal) => {
      const onEvent: typeof push = (event) => {
        push(event);
        own.onEvent?.(event);
      };
      return run(task, { ...own, signal, onEvent });
    }, own.signal);

  return { options, run, stream, resume, cancel, replay, asTool: (own) => peerTool(options, own) } as Agent<C, O>;
}

/** A tool that might write cannot be left to run in a dry run, and one that might only read cannot be held. */
function checkMarked({ tools, dryRun }: AgentOptions): void {
  const unmarked = [...reachableTools(tools)].filter(({ readOnly, peer }) => readOnly === undefined && !peer);
  if (!unmarked.length) return;
  const names = [...new Set(unmarked.map(({ name }) => `"${name}"`))].join(', ');
  throw badConfig(
    `${dryRun ? 'A dry run' : 'A review'} must know which tools write, but these do not say: ${names}. Give each readOnly: true or readOnly: false.`,
  );
}

function peerTool(peer: AgentOptions, own: Parameters<Agent['asTool']>[0] = {}): Tool {
  const { name = peer.name ?? 'agent', handoff, ...rest } = own;
  const description =
    own.description ?? (handoff ? `Hands the conversation to the ${name} agent.` : `Asks the ${name} agent.`);
  if (handoff) {
    // The dispatch path sees that this tool has succeeded, and stops the strategy.
    const execute = () => `The ${name} agent takes over.`;
    return defineTool({ ...rest, name, description, peer, handoff, readOnly: true, execute });
  }
  const input = { type: 'object', properties: { message: { type: 'string' } }, required: ['message'] };
  const execute = () => {
    throw badConfig('An agent made into a tool runs only inside another agent: call its run() instead.');
  };
  return defineTool({ ...rest, name, description, input, peer, execute });
}

/** What is wrong with the schemas, short of making the agent unusable. */
function warningsOf({ tools = [], output }: AgentOptions): string[] {
  const about = (what: string, schema?: Schema) =>
    (schema ? schemaWarnings(schema) : []).map((text) => `${what}: ${text}`);
  const ofTools = tools.flatMap(({ name, input, jsonSchema }) =>
    input && !jsonSchema && !toJsonSchema(input)
      ? [`The model is not shown the arguments of tool "${name}": give the tool a jsonSchema.`]
      : about(`Tool "${name}"`, input),
  );
  return [...ofTools, ...about('The output', output)];
}
