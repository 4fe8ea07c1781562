import { randomUUID } from 'node:crypto';
import { compare, findingsOf, parseTasks } from '@mull/compare';
import { type AgentOptions, direct, type Journal } from '@mull/core';
import type { ComparisonRequest, ComparisonResponse } from './debug-api.js';
import type { Services } from './services.js';

export interface LiveComparison {
  state: ComparisonResponse;
  controller: AbortController;
  done: Promise<unknown>;
}

/** Resolves once it is under way, and its `state` fills in from there. Each of its runs is stored like any other. */
export async function startComparison(
  { catalog, store }: Services,
  { agent_id, strategies: asked, file, score }: ComparisonRequest,
  context: unknown,
): Promise<LiveComparison> {
  const read = parseTasks(Buffer.from(file.data, 'base64'), file.name);
  const tasks = read.map(({ id, input, expected }, at) => ({ id: id ?? `${at + 1}`, input, expected }));
  const names = [...new Set(asked)];
  const variants = await Promise.all(names.map((name) => catalog.options(agent_id, name)));
  const strategies = Object.fromEntries(names.map((name, at) => [name, variants[at]?.strategy ?? direct]));
  const own = await catalog.options(agent_id);
  const plain = await catalog.options(agent_id, 'direct').catch(() => own);
  const journal = journalByStrategy([...variants, plain], store.journal);

  const id = randomUUID();
  const controller = new AbortController();
  const state: ComparisonResponse = {
    ...{ id, agent_id, file: file.name, strategies: ['plain', ...names] },
    ...{ status: 'running', started_at: Date.now(), tasks, outcomes: [] },
  };
  const done = compare({
    agent: { ...own, journal, onEvent: (event) => store.onEvent(event) },
    ...{ strategies, tasks, score, context, signal: controller.signal },
    // An agent learns no rule from the tasks that it is judged on.
    metadata: { comparison: id, learn: false },
    onProgress: ({ outcome: { steps, ...outcome } }) => state.outcomes.push(outcome),
  }).then(
    (comparison) => {
      state.status = comparison.unfinished ? 'cancelled' : 'completed';
      state.report = { ...findingsOf(comparison), strategies: comparison.strategies };
    },
    ({ message }) => Object.assign(state, { status: 'failed', error: { message } }),
  );
  return { state, controller, done };
}

/** An agent file's journal notes its strategy in each header, which a fork or a replay of that run goes by. */
function journalByStrategy(variants: AgentOptions[], stored: Journal): Journal {
  return {
    contract: 1,
    read: (runId) => stored.read(runId),
    append(runId, index, entry) {
      const used = entry.type === 'header' && entry.strategy.name;
      const variant = variants.find(({ strategy = direct }) => strategy.name === used);
      return (variant?.journal ?? stored).append(runId, index, entry);
    },
  };
}
