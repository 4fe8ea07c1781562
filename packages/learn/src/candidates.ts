import { counted, isRecord, labelsOf, mean, type NamedTask } from '@mull/compare/evaluation';
import type { AgentOptions, Example, ExampleOptions, JsonObject } from '@mull/core';
import type { Lesson } from './apply/learned.js';
import { inferFields } from './infer-fields.js';
import { tuneLabels } from './tune-labels.js';
import { WORKED_COUNT } from './worked-examples.js';

export type Pool = ReadonlyMap<NamedTask, Example>;

/** One way to change the agent. */
export interface Candidate {
  name: string;
  /** The example that each task gives it. */
  pool?: Pool;
  /** The examples are made from its own runs. */
  worked?: boolean;
  /** The change, made from these examples and from no others. */
  lesson(items: Example[]): Lesson;
}

export const CURRENT: Candidate = { name: 'the agent as it is', lesson: () => ({}) };

/** About 2,000 tokens of examples in a prompt. */
const MOST_CHARS = 8000;
const MOST_FIELDS = 30;
/** Above this share of labels that come only once, new tasks will often need a label that was never seen. */
const MOST_RARE = 0.2;

/** The most examples of this size that a prompt should hold. */
const room = (pool: Pool) =>
  Math.max(1, Math.floor(MOST_CHARS / mean([...pool.values()].map((example) => JSON.stringify(example).length))));

/** A strategy, or the agent's own, with a few numbers of nearest examples. */
export function withNearest(strategy: string | undefined, pool: Pool, worked = false): Candidate[] {
  if (!pool.size) return [];
  const counts = (worked ? [WORKED_COUNT, 1] : strategy ? [6] : [6, 2]).map((count) =>
    Math.min(count, room(pool), pool.size),
  );
  return [...new Set(counts)].map((count) => ({
    name: [strategy, counted(count, worked ? 'worked example' : 'example')].filter(Boolean).join(' with '),
    pool,
    worked,
    lesson: (items) => ({ strategy, examples: { count, items } }),
  }));
}

/** Where the answers are labels or records, a single call that can give nothing else. */
export async function constrained(agent: AgentOptions, train: readonly NamedTask[], pool: Pool): Promise<Candidate[]> {
  const examples = train.flatMap((task) => pool.get(task) ?? []);
  if (examples.every(({ answer }) => isRecord(answer))) {
    const { length } = inferFields(examples);
    const count = Math.min(10, room(pool));
    const lesson = (items: Example[]): Lesson => ({
      strategy: 'extract',
      strategyOptions: { fields: inferFields(items.length ? items : examples) } as unknown as JsonObject,
      examples: { count, items },
    });
    return length && length <= MOST_FIELDS ? [{ name: `extract with ${counted(count, 'example')}`, pool, lesson }] : [];
  }
  const uses = new Map<string, number>();
  for (const label of labelsOf([...pool.keys()]) ?? []) uses.set(label, (uses.get(label) ?? 0) + 1);
  if (uses.size < 2 || [...uses.values()].filter((count) => count === 1).length > MOST_RARE * pool.size) return [];

  const tuned = await tuneLabels(examples, (agent.examples as ExampleOptions | undefined)?.embed);
  // With few labels all are shown, those that only held-out tasks have included.
  const width = uses.size <= 8 ? uses.size : tuned.width;
  const perAnswer = Math.max(
    1,
    Math.min(width > 12 ? 1 : Math.max(2, Math.floor(12 / width)), Math.floor(room(pool) / width)),
  );
  const lesson = (items: Example[]): Lesson => ({
    strategy: 'classify',
    ...(tuned.minLead && { strategyOptions: { minLead: tuned.minLead } }),
    examples: { count: width * perAnswer, perAnswer, items },
  });
  return [
    { name: `classify among ${width < uses.size ? `the ${width} nearest` : `all ${width}`} labels`, pool, lesson },
  ];
}
