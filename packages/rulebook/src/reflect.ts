import {
  type ContentPart,
  defineStrategy,
  isMullError,
  MullError,
  type Outcome,
  readJson,
  type StrategyContext,
  textOf,
} from '@mull/core';
import type { RulebookPrompts } from './prompts.js';
import { addRules, lockedError, revise } from './revise.js';
import type { RulebookStore } from './store.js';

const MAX_RULES = 3;
const MAX_RULE_CHARS = 300;
/** With no bound in the schema, a small model may add to a list until the reply is cut off. */
const PROPOSAL = {
  type: 'object',
  properties: {
    rules: {
      type: 'array',
      items: { type: 'string' },
      maxItems: MAX_RULES,
    },
  },
  required: ['rules'],
  additionalProperties: false,
};

export interface Reflection {
  agent: string;
  store: RulebookStore;
  prompts: RulebookPrompts;
}

interface Finished {
  task: ContentPart[];
  outcome: Outcome;
  /** The strategy's own steps. */
  notes: string[];
}

/**
 * The closing reflection. It asks and writes through the context, so a replay does neither, and whatever goes wrong
 * is only a warning. Says whether the task had been finished within its limits.
 */
export async function reflect(book: Reflection, finished: Finished, context: StrategyContext): Promise<boolean> {
  const { agent, store, prompts } = book;
  const { task, outcome } = finished;
  let inTime = false;
  try {
    const { locked, rules } = await context.effect('read rulebook', async () => {
      const { locked, latest } = await store.read(agent);
      return { locked, rules: latest?.text ?? '' };
    });
    inTime = true;
    if (locked) throw lockedError(agent);
    const [asked, answer] = [textOf(task).slice(0, 2000), (outcome.answer ?? '').slice(0, 2000)];
    const prompt = prompts.reflect({ rules, task: asked, steps: stepsOf(finished), answer });
    const { error, answer: reply } = await context.run(propose, prompt, { tools: [], instructions: '', quiet: true });
    if (error) throw new MullError(error.code, error.message);
    await save(book, rulesIn(reply ?? ''), context);
  } catch (error) {
    const code = isMullError(error) ? error.code : 'rulebook_skipped';
    context.emit({ type: 'warning', code, message: `The rules were not updated. ${(error as Error).message}` });
  }
  return inTime;
}

// A sub-run keeps this exchange out of the conversation that the run returns.
const propose = defineStrategy({
  name: 'rulebook',
  reason: async (_task, context) => (await context.model({ messages: context.messages, output: PROPOSAL })).text,
});

async function save({ agent, store }: Reflection, proposed: string[], context: StrategyContext): Promise<void> {
  if (!proposed.length) return;
  // Seeded by run and scope, so it is the same on a resume, and differs between two calls of one peer.
  const key = `${context.runId} ${context.random()}`;
  const version = await context.effect('write rulebook', async () => {
    const written =
      (await store.versions(agent)).find((version) => version.key === key) ??
      (await revise(store, agent, (before) => {
        const text = addRules(before, proposed);
        return text === before ? undefined : { text, source: 'auto_update', runId: context.runId, key };
      }));
    return written?.version;
  });
  if (!version) return;
  const content = `Learned, in version ${version} of the rulebook:\n${addRules('', proposed)}`;
  context.step({ type: 'reflection', content, metadata: { rulebook: agent, version } });
  context.emit({ type: 'rulebook.updated', agent, version });
}

/** The last steps and tool results, where most lessons are. */
function stepsOf({ outcome, notes }: Finished): string[] {
  const inherited = outcome.trace?.steps.map(({ content, observation }) => `${content} ${observation ?? ''}`) ?? [];
  return [...notes, ...inherited].slice(-12).map((step) => step.slice(0, 500));
}

/** A rule is one line, so that it cannot add a heading or a rule of its own. */
function rulesIn(reply: string): string[] {
  const { rules } = (readJson(reply) ?? {}) as { rules?: unknown };
  if (!Array.isArray(rules)) throw new Error('The model did not reply with a list of rules.');
  return rules
    .filter((rule) => typeof rule === 'string')
    .map((rule) => rule.replace(/[\s\p{Cc}]+/gu, ' ').replace(/^ ?([-*+#>]+ )*| $/g, ''))
    .filter((rule) => rule && rule.length <= MAX_RULE_CHARS)
    .slice(0, MAX_RULES);
}
