import type { AgentOptions, Limits, Middleware, Price } from '../contracts/agent.js';
import type { ChosenExample } from '../contracts/example.js';
import type { JournalHeader } from '../contracts/journal.js';
import type { Model, ModelCapabilities } from '../contracts/model.js';
import type { ReasoningStep } from '../contracts/result.js';
import type { Tool, ToolInfo } from '../contracts/tool.js';
import { badConfig } from '../errors.js';

export interface Toolbox {
  /** What strategies and models are shown. */
  infos: readonly ToolInfo[];
  /** The allowlist: those tools, and the ones in their catalogs. */
  byName: ReadonlyMap<string, Tool>;
}

/** What a scope works with. A sub-run starts from its parent's. */
export interface Settings extends Pick<AgentOptions, 'compaction' | 'prepareStep'> {
  /** The model, then its fallbacks. */
  models: readonly Model[];
  capabilities: ModelCapabilities;
  instructions?: string;
  examples?: readonly ChosenExample[];
  tools: Toolbox;
  limits: Limits;
  prices: Record<string, Price>;
  middleware: readonly Middleware[];
  /** The `approve` of each peer that it is inside, from the innermost. They are asked before the run's. */
  policies?: readonly NonNullable<AgentOptions['approve']>[];
  /** As in the header, for the strategy of an agent. */
  holds?: JournalHeader['holds'];
  confirmWrites?: boolean;
  /** Its text is not streamed. */
  quiet?: boolean;
  /** Set under an output guardrail: steps may quote the answer, so they wait here until it has passed. */
  heldSteps?: ReasoningStep[];
}

export function checkPriced({ models, prices, limits }: Settings): void {
  const unpriced = limits.maxCost && models.find(({ id }) => !Object.hasOwn(prices, id));
  if (!unpriced) return;
  throw badConfig(`maxCost needs a price for "${unpriced.id}": add prices: { "${unpriced.id}": { input, output } }.`);
}
