import { defineStrategy, type Strategy } from '@mull/core';
import { type CodeOptions, settle } from './options.js';
import { Session } from './session.js';

/** Has the model write a JavaScript program, with the agent's tools as its functions, and runs it in a sandbox. */
export function code(options: CodeOptions = {}): Strategy {
  const settings = settle(options);
  return defineStrategy({
    name: 'code',
    version: '2.1.0',
    capabilities: ['code', 'tools'],
    config: JSON.parse(JSON.stringify({ ...settings, prompts: options.prompts })),
    reason: (task, context) => new Session(settings, task, context).run(),
  });
}
