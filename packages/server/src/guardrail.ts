import { type AgentOptions, type Decision, guardrailRefusal, type RunError } from '@mull/core';
import { refuse } from './http-error.js';

const CHECK_MS = 120_000;

/** Why the agent's input guardrail refuses a value from a client, or nothing. What is not text is checked as JSON. */
export async function refusalOf(agent: AgentOptions, data: unknown, value: unknown): Promise<RunError | undefined> {
  const { guardrails, limits } = agent;
  if (!guardrails?.input || value === undefined || value === '') return undefined;
  const text = typeof value === 'string' ? value : value instanceof Error ? value.message : JSON.stringify(value);
  return guardrailRefusal(guardrails.input, text, { data, ms: limits?.stepTimeoutMs ?? CHECK_MS });
}

/** The runtime checks a user's messages. This is for all else that a client sends and a model will read. */
export async function guard(agent: AgentOptions, context: unknown, values: readonly unknown[]): Promise<void> {
  for (const value of values) {
    const refusal = await refusalOf(agent, context, value);
    if (refusal) throw refuse('guardrail', refusal.message);
  }
}

export const wordsIn = (decision: Decision) => (typeof decision === 'object' ? [decision.reason, decision.input] : []);
