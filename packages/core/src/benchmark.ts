import type { Agent } from './contracts/agent.js';
import type { Result } from './contracts/result.js';

export interface Benchmark {
  averageMs: number;
  averageSteps: number;
  runs: { query: string; status: Result['status']; durationMs: number; steps: number; confidence: number | null }[];
}

/** Times an agent on each query, one after the other. */
export async function benchmark(
  agent: Pick<Agent<never, unknown>, 'run'>,
  queries: readonly string[],
): Promise<Benchmark> {
  const runs: Benchmark['runs'] = [];
  for (const query of queries) {
    const { status, trace } = await agent.run(query);
    runs.push({ query, status, durationMs: trace.durationMs, steps: trace.steps.length, confidence: trace.confidence });
  }
  const mean = (field: 'durationMs' | 'steps') => runs.reduce((sum, run) => sum + run[field], 0) / (runs.length || 1);
  return { averageMs: mean('durationMs'), averageSteps: mean('steps'), runs };
}
