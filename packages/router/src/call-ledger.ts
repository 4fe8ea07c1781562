import {
  type Json,
  type JsonObject,
  type Message,
  type ResultPart,
  type Strategy,
  type StrategyContext,
  strategyInfo,
  type TextPart,
  type ToolInfo,
  textOf,
} from '@mull/core';
import type { RoutePrompts } from './prompts.js';

type Call = Parameters<StrategyContext['tool']>[0];
type Outcome = Pick<ResultPart, 'content' | 'isError'>;

const text = (line: string): TextPart => ({ type: 'text', text: line });

/** The tool calls of one run's reasoning path, so that its fallback repeats none. A replay fills it again. */
export class CallLedger {
  private readonly entries = new Map<string, { call: Call; outcome: Outcome }>();

  constructor(private readonly prompts: RoutePrompts) {}

  get isEmpty(): boolean {
    return !this.entries.size;
  }

  /** The strategy, with its calls written down. */
  recording<C>(strategy: Strategy<C>): Strategy<C> {
    return withToolHook(strategy, (call, context) => {
      const result = context.tool(call);
      if (call.problem) return result;
      const entry = { call, outcome: { content: [text(this.prompts.unknown)], isError: true } as Outcome };
      this.entries.set(keyOf(call, infoOf(call, context)), entry);
      // A stop leaves the outcome unknown, and reaches the strategy through `result`.
      result.then(
        (outcome) => Object.assign(entry, { outcome }),
        () => {},
      );
      return result;
    });
  }

  /** The strategy, with each call that was written down answered from the ledger. */
  reusing<C>(strategy: Strategy<C>): Strategy<C> {
    return withToolHook(strategy, (call, context) => {
      const info = infoOf(call, context);
      const outcome = call.problem || info?.pollable ? undefined : this.entries.get(keyOf(call, info))?.outcome;
      if (!outcome) return context.tool(call);
      const { id, name } = call;
      // A call with no id comes from code, such as a plan's step, which may parse the result.
      const content = id ? [...outcome.content, text(this.prompts.reused)] : outcome.content;
      // An effect, so that limits still stop a strategy that does nothing but repeat itself.
      return context
        .effect(`reuse ${name}`, () => {})
        .then(() => ({ ...outcome, type: 'result', id: id ?? name, name, content }));
    });
  }

  /** A line for each call that a conversation does not show, such as those of a plan or a sub-run. */
  missingFrom(messages: readonly Message[]): TextPart[] {
    const shown = JSON.stringify(messages);
    const shows = (line = '') => shown.includes(JSON.stringify(line).slice(1, -1));
    return [...this.entries.values()].flatMap(({ call: { name, input = {} }, outcome }) => {
      const said = textOf(outcome.content);
      if (shows(name) && shows(said.split(/[\r\n]/, 1)[0])) return [];
      return text(`Result of ${name} with ${JSON.stringify(input)}: ${JSON.stringify(said)}`);
    });
  }
}

/** Sends the tool calls of a strategy, and of its sub-runs, through `hook`. */
function withToolHook<C>(
  strategy: Strategy<C>,
  hook: (call: Call, context: StrategyContext<C>) => Promise<ResultPart>,
): Strategy<C> {
  // What is no strategy goes on as it is, for the runtime to refuse.
  if (!strategy?.reason) return strategy;
  return {
    contract: strategy.contract,
    ...strategyInfo(strategy),
    close: strategy.close?.bind(strategy),
    reason: (task, context) =>
      strategy.reason(task, {
        ...context,
        tool: (call) => hook(call, context),
        run: (child, subtask, options) => context.run(withToolHook(child, hook), subtask, options),
      }),
  };
}

const infoOf = ({ name }: Call, { tools }: Pick<StrategyContext, 'tools'>) => tools.find((tool) => tool.name === name);

/** Two models spell one call differently: in key order, `"5"` for 5, and `null` or the default for nothing. */
function keyOf({ name, input = {} }: Call, info: ToolInfo | undefined): string {
  return JSON.stringify([name, canonical(input, info?.input as Shape | undefined)]);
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
