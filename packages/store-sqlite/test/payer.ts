import { createAgent, defineTool } from '@mull/core';
import { scriptedModel } from '@mull/testing';

const usage = { inputTokens: 10, outputTokens: 5 };

/** Looks something up, pays, then answers. */
export function payer({ journal, onEvent }, options = {}) {
  const turns = [
    { calls: [{ name: 'look', id: 'a' }] },
    { calls: [{ name: 'pay', id: 'b', input: { sum: 5 } }] },
    { text: 'The bill has been paid in full.' },
  ];
  return createAgent({
    name: 'payer',
    model: scriptedModel(({ messages }) => ({ ...turns[(messages.length - 1) / 2], usage })),
    prices: { scripted: { input: 1e6, output: 0 } },
    tools: [
      defineTool({ name: 'look', idempotent: true, execute: () => 'due' }),
      defineTool({ name: 'pay', confirm: true, input: { type: 'object' }, execute: () => 'paid' }),
    ],
    approve: () => true,
    journal,
    onEvent,
    ...options,
  });
}
