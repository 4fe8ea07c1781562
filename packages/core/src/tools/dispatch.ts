import type { ContentPart, Json, JsonObject } from '../contracts/message.js';
import type { StrategyContext, ToolResult } from '../contracts/strategy.js';
import type { Tool, ToolCall } from '../contracts/tool.js';
import { describe, MullError } from '../errors.js';
import { suggest } from '../options.js';
import { textOf } from '../parts.js';
import type { Flight } from '../runtime/flight.js';
import { around } from '../runtime/middleware.js';
import { isStop, type Scope } from '../runtime/scope.js';
import { coerce } from './coerce.js';
import { infoOf } from './define-tool.js';
import { toContent, UNKNOWN_OUTCOME } from './observation.js';
import { validate } from './schema.js';

/** What the journal keeps of a call. */
interface Observation {
  content?: ContentPart[];
  isError?: true;
  errorCode?: string;
  input?: JsonObject;
  approved?: boolean;
  value?: Json;
}

type RunPeer = (scope: Scope, tool: Tool, message: string) => Promise<string>;

/** The one path of every tool call: allowlist, middleware, repair, validation, approval, deadline, cap, audit. */
export async function dispatch(
  scope: Scope,
  asked: Parameters<StrategyContext['tool']>[0],
  runPeer: RunPeer,
): Promise<ToolResult> {
  if (scope.stop) return scope.refuse();
  const { run } = scope;
  const { name, input = {}, problem } = asked;
  const call = { id: run.dispatchIds.claim(asked.id), name, input };
  const started = run.timeline.at;
  const tool = scope.setup.tools.byName.get(name);
  scope.emit({ type: 'tool.call', ...call });
  scope.charge({ toolCalls: 1 });
  const turn = scope.usage.toolCalls;

  const audit = ({ content = [], isError, approved, input = call.input }: Observation) => {
    const durationMs = run.timeline.at - started;
    scope.emit({
      type: 'tool.result',
      ...call,
      input,
      text: textOf(content),
      isError: !!isError,
      approved,
      durationMs,
    });
  };
  // A paused call has not run, and gets its one result on the resume.
  const interrupted = () => run.paused || audit({ content: toContent(UNKNOWN_OUTCOME, Infinity), isError: true });

  const seen =
    tool?.peer && !problem
      ? await askPeer(scope, tool, call, runPeer).catch((stop) => {
          interrupted();
          throw stop;
        })
      : await scope.effect('tool', [name, input], (flight) => execute(scope, flight, call, problem), interrupted);
  audit(seen);
  const result: ToolResult = { type: 'result', id: asked.id ?? call.id, name, content: seen.content ?? [] };
  if (seen.isError) result.isError = true;
  if (seen.errorCode) result.errorCode = seen.errorCode;
  scope.observed(result, turn);
  return asked.withValue && !seen.isError ? { ...result, value: seen.value } : result;
}

/** Turns whatever `work` returns or throws into an observation. */
async function observe(scope: Scope, work: (seen: Observation) => unknown): Promise<Observation> {
  const seen: Observation = {};
  const max = scope.setup.limits.maxObservationChars;
  try {
    const value = await work(seen);
    seen.content = toContent(value, max);
    seen.value = typeof value === 'object' ? JSON.parse(describe(value)) : (value as Json);
  } catch (error) {
    if (isStop(error)) throw error;
    seen.content = toContent(`Error: ${describe(error)}`, max);
    seen.isError = true;
    const { code, name } = Object(error);
    seen.errorCode = [code, name].find((label) => typeof label === 'string');
  }
  return seen;
}

function execute(scope: Scope, flight: Flight, call: ToolCall, problem: string | undefined): Promise<Observation> {
  const { run, setup } = scope;
  return observe(scope, (seen) => {
    const tool = setup.tools.byName.get(call.name);
    if (run.record.started.has(flight.key) && !tool?.idempotent)
      throw new MullError('unknown_outcome', UNKNOWN_OUTCOME);
    // First, as a broken call may have lost its name too.
    if (problem) throw new MullError('invalid_arguments', problem);
    if (!tool) {
      const fix = suggest(call.name, [...setup.tools.byName.keys()]);
      throw new MullError('unknown_tool', `There is no tool "${call.name}": ${fix}`);
    }
    const context = scope.toolContext(flight, call.id);
    return around(setup.middleware, 'tool', call, context, async ({ input }) => {
      const value = await admit(scope, flight, tool, { ...call, input }, seen);
      return run.slots.use(async () => {
        flight.throwIfAborted();
        await run.record.write({ type: 'started', key: flight.key });
        const ms = tool.timeoutMs ?? setup.limits.stepTimeoutMs;
        return run.record.perform(flight, 'tool', tool.name, ms, () => tool.execute(value, context));
      });
    });
  });
}

/** A peer's own calls are the effects, so only its gate is journaled, and its middleware runs on replay too. */
function askPeer(scope: Scope, tool: Tool, call: ToolCall, runPeer: RunPeer): Promise<Observation> {
  const context = scope.toolContext(scope, call.id);
  return observe(scope, (seen) =>
    around(scope.setup.middleware, 'tool', call, context, async ({ input }) => {
      const { content, isError, ...gate } = await scope.effect('peer', [call.name, call.input], (flight) =>
        observe(scope, async (gate) => void (await admit(scope, flight, tool, { ...call, input }, gate))),
      );
      Object.assign(seen, gate);
      if (isError) throw new MullError(gate.errorCode ?? 'Error', textOf(content ?? []).replace('Error: ', ''));
      return runPeer(scope, tool, String(gate.input?.message));
    }),
  );
}

/** Repairs, validates and approves a call, and returns the value for `execute`. */
async function admit(scope: Scope, flight: Flight, tool: Tool, call: ToolCall, seen: Observation): Promise<unknown> {
  // A decision is about the arguments that the person saw, whatever middleware makes of them this time.
  const decided = scope.run.record.decisions.get(flight.key);
  const schema = infoOf(tool).input;
  seen.input = coerce(decided?.input ?? call.input, schema) as JsonObject;
  // The tool gets a copy of its own, so that it cannot rewrite the audit.
  const checked = await validate(tool.input ?? schema, JSON.parse(JSON.stringify(seen.input)));
  if (checked.problem !== undefined) {
    throw new MullError('invalid_arguments', `Invalid arguments for "${tool.name}": ${checked.problem}`);
  }
  if (!tool.confirm && !decided) return checked.value;
  seen.approved = decided?.approved ?? (await scope.run.ask(scope, flight, { ...call, input: seen.input }));
  if (seen.approved) return checked.value;
  const why = seen.approved === false ? 'the user declined it' : 'it needs approval, and there is nobody to ask';
  throw new MullError('not_approved', `"${tool.name}" was not run: ${why}.`);
}
