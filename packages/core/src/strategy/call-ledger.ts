import type { Json, JsonObject } from '../contracts/message.js';
import type { Strategy, StrategyContext, ToolRequest, ToolResult } from '../contracts/strategy.js';
import type { ToolInfo } from '../contracts/tool.js';
import { textPart } from '../parts.js';

/** A call that an attempt made. It has no result while it runs, or if its attempt was stopped first. */
export interface LedgerEntry {
  call: ToolRequest;
  result?: ToolResult;
}

const UNKNOWN_OUTCOME =
  'The call was interrupted, and its outcome is unknown. It may have taken effect, so check before you repeat it.';

const NEVER_RAN = /^(unknown_tool|invalid_arguments|not_approved)$/;

type Context = Pick<StrategyContext, 'tools' | 'tool' | 'effect'>;

/** The tool calls of one run's attempts at a task, so that no attempt repeats another's. A replay fills it again. */
export class CallLedger {
  private readonly calls = new Map<string, LedgerEntry[]>();

  get entries(): LedgerEntry[] {
    return [...this.calls.values()].flat();
  }

  /** The last time that each call was made. */
  get latest(): LedgerEntry[] {
    return [...this.calls.values()].flatMap((times) => times.slice(-1));
  }

  /** The calls that may have changed something: those of tools marked neither `idempotent` nor `pollable`. */
  sideEffects(context: Pick<Context, 'tools'>): LedgerEntry[] {
    return this.entries.filter(({ call, result }) => {
      const { pollable, idempotent } = traitsOf(call, context);
      return !pollable && !idempotent && !NEVER_RAN.test(result?.errorCode ?? '');
    });
  }

  /** The times that this call was made. */
  find(call: ToolRequest, { tools }: Pick<Context, 'tools'>): LedgerEntry[] {
    return this.calls.get(keyOf(call, tools)) ?? [];
  }

  /** Makes a call, and writes it down. */
  async record(call: ToolRequest, context: Context): Promise<ToolResult> {
    if (call.problem) return context.tool(call);
    const entry: LedgerEntry = { call };
    this.calls.set(keyOf(call, context.tools), [...this.find(call, context), entry]);
    // A later attempt may be code, which wants the value.
    entry.result = await context.tool({ ...call, withValue: true });
    return asAsked(entry.result, call);
  }

  /** Answers a call from an entry. It is an effect, so limits still stop a strategy that only repeats itself. */
  async reuse(
    { result }: LedgerEntry,
    call: ToolRequest,
    context: Context,
    unknown: string = UNKNOWN_OUTCOME,
  ): Promise<ToolResult> {
    const { name, id = name } = call;
    await context.effect(`reuse ${name}`, () => {});
    const known = result ?? { content: [textPart(unknown)], isError: true, errorCode: 'unknown_outcome' };
    return asAsked({ ...known, type: 'result', id, name }, call);
  }

  /**
   * `context.tool` for one attempt. The nth time that it makes a call, it gets the result of the nth time before. A
   * `pollable` tool always runs. So does an `idempotent` one if it failed, or once this attempt may have changed things.
   */
  attempt(): (call: ToolRequest, context: Context) => Promise<ToolResult> {
    const taken = new Set<LedgerEntry | undefined>();
    let changed = false;
    return (call, context) => {
      const { pollable, idempotent } = traitsOf(call, context);
      const entry = this.find(call, context).find((each) => !taken.has(each));
      const stale = pollable || call.problem || (idempotent && (changed || !entry?.result || entry.result.isError));
      taken.add(entry);
      if (entry && !stale) return this.reuse(entry, call, context);
      changed ||= !idempotent && !pollable;
      const result = this.record(call, context);
      taken.add(this.find(call, context).at(-1));
      return result;
    };
  }
}

const traitsOf = (call: ToolRequest, { tools }: Pick<Context, 'tools'>): Partial<ToolInfo> =>
  tools.find(({ name }) => name === call.name) ?? {};

const asAsked = ({ value, ...result }: ToolResult, { withValue }: ToolRequest): ToolResult =>
  withValue && value !== undefined ? { ...result, value } : result;

/** The strategy, with parts of its context replaced, in its sub-runs too. */
export function intercept<C>(
  strategy: Strategy<C>,
  replace: (context: StrategyContext<C>) => Partial<StrategyContext<C>>,
): Strategy<C> {
  // What is no strategy goes on as it is, for the runtime to refuse.
  if (!strategy?.reason) return strategy;
  const { contract, name, version, capabilities, config } = strategy;
  return {
    ...{ contract, name, version, capabilities, config },
    close: strategy.close?.bind(strategy),
    reason: (task, context) =>
      strategy.reason(task, {
        ...context,
        ...replace(context),
        run: (child, subtask, options) => context.run(intercept(child, replace), subtask, options),
      }),
  };
}

/** Two models spell one call differently: in key order, `"5"` for 5, and `null` or the default for nothing. */
function keyOf({ name, input = {} }: ToolRequest, tools: Context['tools']): string {
  return JSON.stringify([name, canonical(input, tools.find((tool) => tool.name === name)?.input)]);
}

interface Shape {
  type?: unknown;
  default?: Json;
  items?: Shape;
  properties?: Record<string, Shape | undefined>;
}

function canonical(given: Json | undefined, shape: Shape | undefined): unknown {
  const value = typeof given === 'string' && shape?.type !== 'string' ? decoded(given) : (given ?? shape?.default);
  if (value === undefined || value === null) return undefined;
  if (typeof value !== 'object') return String(value);
  if (Array.isArray(value)) return value.map((item) => canonical(item, shape?.items));
  const keys = Object.keys({ ...shape?.properties, ...value }).sort();
  return Object.fromEntries(keys.map((key) => [key, canonical((value as JsonObject)[key], shape?.properties?.[key])]));
}

function decoded(spelled: string): Json {
  try {
    // Long ids would lose digits as numbers, and so pass for each other.
    return /\d{16}/.test(spelled) ? spelled : JSON.parse(spelled);
  } catch {
    return spelled;
  }
}
