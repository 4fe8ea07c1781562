import type { TaskOutcome } from '@mull/compare';
import { asText, expectedCalls, type NamedTask } from '@mull/compare/evaluation';
import { type AgentOptions, defineStrategy } from '@mull/core';
import { section } from '@mull/core/strategy';
import type { LearnPrompts } from './prompts.js';
import type { Runner } from './runner.js';

const MOST_CHARS = 500;
const MOST_RULES = 3;
const BULLET = /^\s*(?:[-*•]|\d+[.)])\s+/;

/** Keeps both ends, as a long task often has its question last. */
function clipped(value: unknown): string {
  const text = asText(value);
  return text.length > MOST_CHARS ? `${text.slice(0, MOST_CHARS / 2)} … ${text.slice(-MOST_CHARS / 2)}` : text;
}

function mistake([task, { answer, writes = [], failure }]: [NamedTask, TaskOutcome]): string {
  const given = failure?.message ?? (expectedCalls(task) || writes.length ? writes : answer);
  const right = expectedCalls(task) ?? task.expected;
  const lines = [section('Task', clipped(task.input)), section('It gave', clipped(given))];
  return [...lines, ...(right === undefined ? [] : [section('Right', clipped(right))])].join('\n');
}

const proposer = defineStrategy({
  name: 'propose',
  async reason(_task, context) {
    const { text, truncated } = await context.model({
      messages: context.messages,
      maxOutputTokens: context.capabilities.thinking ? undefined : 160,
    });
    const lines = text.split('\n').slice(0, truncated ? -1 : undefined);
    const bulleted = lines.filter((line) => BULLET.test(line));
    const rules = (bulleted.length ? bulleted : lines.filter((line) => line.trim())).slice(0, MOST_RULES);
    return rules.map((rule) => `- ${rule.replace(BULLET, '').trim()}`).join('\n');
  },
});

/** Asks a model for rules that would have prevented these mistakes. */
export async function proposeInstructions(
  runner: Runner,
  { model, prices, instructions }: AgentOptions,
  mistakes: [NamedTask, TaskOutcome][],
  prompts: LearnPrompts,
): Promise<string | undefined> {
  const told = typeof instructions === 'string' ? [section('Its instructions', clipped(instructions))] : [];
  const prompt = [prompts.mistakes, ...told, ...mistakes.map(mistake), prompts.propose].join('\n\n');
  return runner.ask('proposing instructions', { model, prices, strategy: proposer }, prompt);
}
