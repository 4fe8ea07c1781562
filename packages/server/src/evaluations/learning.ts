import { formatLearned, type LearnEvent, learn } from '@mull/learn';
import { Catalog } from '../catalog.js';
import type { LearningRequest, LearningResponse } from '../debug-api.js';
import type { Services } from '../services.js';
import { type LiveEvaluation, prepare } from './evaluation.js';

/** Resolves once the search has its plan, so that tasks or tools which it cannot use refuse the request. */
export async function startLearning(services: Services, request: LearningRequest, context: unknown) {
  // The result takes the place of any earlier one, so the search starts from the agent file as it is written.
  const bare = await services.catalog.get(request.agent_id).withoutLearned?.();
  const close = () => bare?.close().catch(() => {});
  try {
    const catalog = bare ? new Catalog([{ ...bare, id: request.agent_id }], services.store.journal) : services.catalog;
    const live = await search(await prepare(services, catalog, request, context), request.max_calls);
    return { ...live, done: live.done.finally(close) };
  } catch (error) {
    await close();
    throw error;
  }
}

function search(
  { options, controller, start }: Awaited<ReturnType<typeof prepare>>,
  maxModelCalls: number | undefined,
): Promise<LiveEvaluation> {
  const state: LearningResponse = { ...start, modelCalls: 0, workedExamples: 0, races: [], latest: [] };
  return new Promise((resolve, reject) => {
    const done: Promise<unknown> = learn({
      ...options,
      maxModelCalls,
      metadata: { learning: state.id, learn: false },
      onProgress(event) {
        note(state, event);
        if (event.type === 'plan') resolve({ state, controller, done });
      },
    }).then(
      (learned) => Object.assign(state, { status: 'completed', learned: formatLearned(learned) }),
      (error) => {
        reject(error);
        if (controller.signal.aborted) state.status = 'cancelled';
        else Object.assign(state, { status: 'failed', error: { message: error.message } });
      },
    );
  });
}

const LATEST_RUNS = 8;

function note(state: LearningResponse, event: LearnEvent): void {
  if (event.type === 'plan') state.plan = { maxModelCalls: event.maxModelCalls, ...event.tasks };
  else if (event.type === 'phase') state.phase = event.phase;
  else if (event.type === 'example') state.workedExamples = event.count;
  else if (event.type === 'proposal') state.races.push({ instructions: event.instructions, standings: [] });
  else if (event.type === 'standings') state.races.push({ ...state.races.pop(), standings: event.standings });
  else if (event.type === 'run') {
    const { runId, task, strategy, correct } = event.outcome;
    state.modelCalls = event.modelCalls;
    state.latest = [{ runId, task, strategy, correct }, ...state.latest].slice(0, LATEST_RUNS);
  }
}
