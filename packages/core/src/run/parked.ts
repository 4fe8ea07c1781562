// A resume replays the whole journal, so a run that pauses at every step would cost the square of its length. A long
// run is therefore kept in memory when it pauses, and goes on from there if nothing about it has changed.
import type { AgentOptions, ResumeOptions } from '../contracts/agent.js';
import type { Journal } from '../contracts/journal.js';
import { digest } from '../hash.js';
import { isObject } from '../json.js';
import type { Work } from './execute.js';

/** A shorter journal costs little to replay. */
const MIN_RESULTS = 25;
const MAX_PARKED = 64;

/** By model, as a server makes an agent for each request, and then by run. The oldest is first. */
const parked = new WeakMap<object, Map<string, { work: Work; given: unknown[] }>>();

/** All that the strategy's code may still hold from before the pause. */
function givenTo(options: AgentOptions, own: ResumeOptions): unknown[] {
  const { strategy, tools = [], middleware = [], fallbackModels = [], guardrails, prepareStep, output } = options;
  const plain = isObject(own.context) && Object.getPrototypeOf(own.context) === Object.prototype;
  const context = plain ? Object.entries(own.context as object).flat() : [own.context];
  const settings = [options.prices, options.compaction?.maxTokens, options.confirmWrites];
  const lists = [tools, middleware, fallbackModels, context].flatMap((list) => [list.length, ...list]);
  const listens = !!(options.onEvent ?? own.onEvent);
  return [strategy, guardrails, prepareStep, own.output ?? output, listens, ...settings, ...lists];
}

/** The way to park this run when it next pauses, if it is long enough. */
export function parker(options: AgentOptions, own: ResumeOptions, results: number) {
  if (results < MIN_RESULTS) return undefined;
  return (work: Work) => {
    const runs = parked.get(options.model) ?? new Map();
    parked.set(options.model, runs.set(work.root.scope.run.id, { work, given: givenTo(options, own) }));
    if (runs.size > MAX_PARKED) runs.delete(runs.keys().next().value);
  };
}

/** Takes a run out of memory. It is given back only if this agent's replay of its journal would come to the same state. */
export async function unpark(options: AgentOptions, own: ResumeOptions, runId: string, journal: Journal | undefined) {
  const runs = parked.get(options.model);
  const { work, given = [] } = runs?.get(runId) ?? {};
  runs?.delete(runId);
  if (!work || own.signal?.aborted) return undefined;
  const now = givenTo(options, own);
  if (now.length !== given.length || now.some((value, at) => value !== given[at])) return undefined;
  const last = journal?.last ? await journal.last(runId) : (await journal?.read(runId))?.at(-1);
  const ending = (entry: unknown) => digest([Object(entry).at, Object(entry).pending]);
  return ending(last) === ending(work.execution.record.end) ? work : undefined;
}
