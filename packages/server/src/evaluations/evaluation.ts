import { randomUUID } from 'node:crypto';
import { parseTasks } from '@mull/compare';
import { type AgentOptions, direct, type Journal, type RunEvent } from '@mull/core';
import type { Catalog } from '../catalog.js';
import type { EvaluationRequest, EvaluationResponse, EvaluationSummary } from '../debug-api.js';
import type { Services } from '../services.js';

/** A comparison or a search by `learn`, under way in the background. Its `state` fills in as it goes. */
export interface LiveEvaluation<State extends EvaluationResponse = EvaluationResponse> {
  state: State;
  controller: AbortController;
  done: Promise<unknown>;
}

/** Reads a request into the options that `compare` and `learn` share. Each of their runs is stored like any other. */
export async function prepare({ store }: Services, catalog: Catalog, request: EvaluationRequest, context: unknown) {
  const { agent_id, file, score, input, expected, decimal } = request;
  const warnings: string[] = [];
  const reading = { input, expected, decimal, onWarning: (message: string) => void warnings.push(message) };
  const read = parseTasks(Buffer.from(file.data, 'base64'), file.name, reading);
  const tasks = read.map(({ id, input, expected }, at) => ({ id: id ?? `${at + 1}`, input, expected }));
  const names = [...new Set(request.strategies)];
  const variants = await Promise.all(names.map((name) => catalog.options(agent_id, name)));
  const strategies = Object.fromEntries(names.map((name, at) => [name, variants[at]?.strategy ?? direct]));
  const own = await catalog.options(agent_id);
  const plain = await catalog.options(agent_id, 'direct').catch(() => own);
  const journal = journalByStrategy([...variants, own, plain], store.journal);

  /** The runs that called a model which has no price. */
  const unpriced = new Set<string>();
  const onEvent = (event: RunEvent) => {
    if (event.type === 'model.result' && event.usage.totalTokens && event.usage.cost === undefined)
      unpriced.add(event.runId);
    store.onEvent(event);
  };
  const controller = new AbortController();
  const summary: EvaluationSummary = {
    ...{ id: randomUUID(), agent_id, file: file.name, strategies: names },
    ...{ status: 'running', started_at: Date.now() },
  };
  const options = { agent: { ...own, journal, onEvent }, strategies, tasks, score, context, signal: controller.signal };
  return { options, controller, unpriced, start: { ...summary, warnings } };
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
