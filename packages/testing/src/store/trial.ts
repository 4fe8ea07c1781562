import { type AgentOptions, createAgent, defineTool, type JsonObject } from '@mull/core';
import type { RunStore } from '@mull/store';
import { ensure, sleep } from '../check.js';
import { scriptedModel } from '../scripted-model.js';

/** Two stores on the same data, as two instances of a server would have. */
export interface Trial {
  a: RunStore;
  b: RunStore;
}

export type StoreChecks = Record<string, (trial: Trial) => Promise<void>>;

const PATIENCE_MS = 10_000;

export async function eventually(holds: () => unknown, problem: string): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; !(await holds()); await sleep(10))
    ensure(Date.now() < deadline, problem);
}

/** Pays when its task says "pay", and answers with how many messages it was sent. */
export function payer(
  { journal, onEvent }: RunStore,
  pay: () => unknown = () => 'paid',
  more: Partial<AgentOptions> = {},
) {
  const model = scriptedModel(({ messages }) => {
    const [last] = messages.at(-1)?.content ?? [];
    const usage = { inputTokens: 10, outputTokens: 5 };
    const pays = last?.type === 'text' && last.text.includes('pay');
    return pays
      ? { calls: [{ name: 'pay', id: 'p', input: { sum: 5 } }], usage }
      : { text: `Heard ${messages.length}.`, usage };
  });
  const tools = [defineTool({ name: 'pay', confirm: true, input: { type: 'object' }, execute: pay })];
  return createAgent({ name: 'payer', model, tools, approve: () => true, journal, onEvent, ...more });
}

export const pausing = { approve: () => 'pause' as const };

/** A tool that runs until it is let go. */
export function slowTool() {
  const tool = {
    calls: 0,
    finish: (_result: string) => {},
    pay: () =>
      new Promise((resolve) => {
        tool.calls++;
        tool.finish = resolve;
      }),
    begun: () => eventually(() => tool.calls, 'The tool never began.'),
  };
  return tool;
}

/** As a store would give it back. */
export const asJson = (value: unknown): JsonObject => JSON.parse(JSON.stringify(value));
