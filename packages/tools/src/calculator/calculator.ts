import { defineTool, type Tool } from '@mull/core';
import { evaluate } from './evaluate.js';
import { format } from './quantity.js';

/** Arithmetic on exact fractions. The expression is parsed, and never run as code. */
export function calculator(): Tool<unknown, { expression: string }> {
  return defineTool({
    name: 'calculator',
    description:
      'Works out arithmetic exactly: + - * / ^ mod, brackets, and functions such as sqrt, round, ln and log10.',
    input: {
      type: 'object',
      properties: { expression: { type: 'string', description: 'The sum to work out.' } },
      required: ['expression'],
    },
    readOnly: true,
    execute: ({ expression }) => format(evaluate(String(expression))),
  });
}
