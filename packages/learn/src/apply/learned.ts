import { checkOptions, type ExampleOptions, type JsonObject, MullError } from '@mull/core';

/** What to change in an agent. Each part that is left out stays as the agent has it. */
export interface Lesson {
  /** `classify`, `extract`, or a name from `strategies`. */
  strategy?: string;
  /** For `classify` and `extract`. */
  strategyOptions?: JsonObject;
  /** Added after the agent's own. */
  instructions?: string;
  examples?: Omit<ExampleOptions, 'embed'>;
}

/** How an agent did on the tasks that were held out. */
export interface Measure {
  /** The mean score. */
  accuracy: number;
  correct: number;
  wrongWrites: number;
  tokensPerTask: number;
}

export interface LearnReport {
  /** False when no gain could be shown. The file then changes nothing. */
  improved: boolean;
  /** The best that was found, in words. */
  candidate: string;
  /** Nothing that was tried beat the agent on the training tasks, so `after` is `before`. */
  unbeaten?: true;
  tasks: { learnedFrom: number; checkedOn: number };
  before: Measure;
  after: Measure;
  /** In accuracy, with its 95% interval. */
  gain: { mean: number; interval: [number, number] };
  /** On all of learning. `cost` needs the agent's `prices`. */
  spent: { modelCalls: number; tokens: number; cost?: number };
}

export interface MadeFor {
  /** As `provider/id`. */
  model: string;
  /** A digest of each tool's description and arguments, by name. */
  tools: Record<string, string>;
  /** The same for the tools that `setup` gave, which the agent need not have. */
  setupTools?: Record<string, string>;
}

/** Plain JSON. */
export interface Learned extends Lesson {
  format: 'mull-learned';
  version: 1;
  madeFor?: MadeFor;
  report?: LearnReport;
}

const OWNER = 'The learned file';

/** Checks the parsed JSON of a learned file, which a person may have edited. `createAgent` checks each example. */
export function readLearned(value: unknown): Learned {
  const learned = value as Learned;
  if (learned?.format !== 'mull-learned') {
    throw new MullError('bad_config', `${OWNER} has no "format": "mull-learned": give the JSON that learn made.`);
  }
  if (String(learned.version) !== '1') {
    const version = JSON.stringify(learned.version);
    throw new MullError(
      'bad_config',
      `${OWNER} has version ${version}, but this release reads 1: upgrade @mull/learn.`,
    );
  }
  checkOptions(OWNER, learned, {
    format: 'any',
    version: 'any',
    madeFor: 'object',
    report: 'object',
    strategy: 'string',
    strategyOptions: 'object',
    instructions: 'string',
    examples: 'object',
  });
  const { madeFor, examples } = learned;
  if (madeFor) checkOptions(`${OWNER}'s madeFor`, madeFor, { model: 'string', tools: 'object', setupTools: 'object' });
  if (examples) {
    const rules = { items: 'array', count: 'count', perAnswer: 'count' } as const;
    checkOptions(`${OWNER}'s examples`, { ...examples, items: examples.items ?? null }, rules);
  }
  return learned;
}
