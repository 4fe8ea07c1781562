import { checkOptions } from '@mull/core';
import { type CodePrompts, PROMPTS } from './prompts.js';

export interface CodeOptions {
  /** Fresh tries after a program fails. Default 3. */
  maxRetries?: number;
  /** How long a program may compute. Time in tools does not count. Default 3 s. */
  timeoutMs?: number;
  /** Default 64. */
  memoryMb?: number;
  /** The most tool calls that one program may make. Default 500. */
  maxCalls?: number;
  prompts?: Partial<CodePrompts>;
}

export type Settings = ReturnType<typeof settle>;

export function settle(options: CodeOptions) {
  checkOptions('code', options, {
    maxRetries: 'whole',
    timeoutMs: 'positive',
    memoryMb: 'count',
    maxCalls: 'whole',
    prompts: 'object',
  });
  const { maxRetries = 3, timeoutMs = 3000, memoryMb = 64, maxCalls = 500, prompts: own = {} } = options;
  const rules = Object.fromEntries(Object.keys(PROMPTS).map((name) => [name, 'string']));
  checkOptions('code prompts', own, rules as Record<keyof CodePrompts, 'string'>);
  const prompts: CodePrompts = {
    ...PROMPTS,
    ...JSON.parse(JSON.stringify(own)),
  };
  // WebAssembly counts its memory in 32 bits.
  return { maxRetries, timeoutMs, memoryMb: Math.min(memoryMb, 2047), maxCalls, prompts };
}
