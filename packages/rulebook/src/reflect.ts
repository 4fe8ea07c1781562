import { type ContentPart, defineStrategy, type Outcome, readJson, type StrategyContext, textOf } from '@mull/core';
import type { RulebookPrompts } from './prompts.js';
import { addRules, lockedError, revise } from './revise.js';
import type { RulebookStore } from './store.js';

const MAX_RULES = 3;
const MAX_RULE_CHARS = 300;
const PROPOSAL = {
  type: 'object',
  properties: { rules: { type: 'array', items: { type: 'string' } } },
  required: ['rules'],
  additionalProperties: false,
};

export interface Reflection {
  agent: string;
  store: RulebookStore;
  prompts: RulebookPrompts;
}

/** The closing reflection on a finished task. It asks and writes through its context, so a replay does neither. */
export function reflection({ agent, store, prompts }: Reflection, outcome: Outcome) {
  async function reason(task: ContentPart[], context: StrategyContext): Promise<string> {
    const { locked, rules } = await context.effect('read rulebook', async () => {
      const { locked, latest } = await store.read(agent);
      return { locked, rules: latest?.text ?? '' };
    });
    if (locked) throw lockedError(agent);

    const answer = (outcome.answer ?? '').slice(0, 2000);
    const content = prompts.reflect({ rules, task: textOf(task).slice(0, 2000), steps: stepsOf(outcome), answer });
    const reply = await context.model({ messages: [{ role: 'user', content }], output: PROPOSAL });
    const proposed = rulesIn(reply.text);
    if (!proposed.length) return 'No new rules.';

    // Seeded by run and scope, so it is the same on a resume, and differs between two calls of one peer.
    const key = `${context.runId} ${context.random()}`;
    const version = await context.effect('write rulebook', async () => {
      const written = (await store.versions(agent)).find((version) => version.key === key);
      if (written) return written.version;
      const saved = await revise(store, agent, (before) => {
        const text = addRules(before, proposed);
        return text === before ? undefined : { text, source: 'auto_update', runId: context.runId, key };
      });
      return saved?.version;
    });
    if (!version) return 'No new rules.';
    const said = `Version ${version} of the rulebook adds:\n${addRules('', proposed)}`;
    context.step({ type: 'reflection', content: said, metadata: { rulebook: agent, version } });
    context.emit({ type: 'rulebook.updated', agent, version });
    return said;
  }
  return defineStrategy({ name: 'rulebook', reason });
}

/** The last tool calls and results, where most lessons are. */
function stepsOf({ messages = [], trace }: Outcome): string[] {
  const calls = messages
    .flatMap(({ content }) => (typeof content === 'string' ? [] : content))
    .flatMap((part) => {
      if (part.type === 'call') return `Called ${part.name} with ${JSON.stringify(part.input)}`;
      return part.type === 'result' ? `${part.name} ${part.isError ? 'failed' : 'gave'}: ${textOf(part.content)}` : [];
    });
  const steps = calls.length ? calls : (trace?.steps ?? []).map(({ content }) => content);
  return steps.slice(-12).map((step) => step.slice(0, 300));
}

/** A rule is one line, so that it cannot add a heading or a rule of its own. */
function rulesIn(reply: string): string[] {
  const { rules } = (readJson(reply) ?? {}) as { rules?: unknown };
  if (!Array.isArray(rules)) throw new Error('the model did not reply with a list of rules.');
  return rules
    .filter((rule) => typeof rule === 'string')
    .map((rule) => rule.replace(/[\s\p{Cc}]+/gu, ' ').replace(/^ ?([-*+#>]+ )*| $/g, ''))
    .filter((rule) => rule && rule.length <= MAX_RULE_CHARS)
    .slice(0, MAX_RULES);
}
