import type { CallPart, ResultPart } from '../contracts/message.js';
import { checkOptions, type OptionRule } from '../options.js';
import { REACT_PROMPTS, type ReActPrompts } from './prompts.js';

export interface ReActOptions {
  /** Force a tool call each round, until the model calls `agent_stop`. */
  requireTools?: boolean;
  /** Offer `agent_stop`. Defaults to `requireTools`. */
  stopTool?: boolean;
  /** The `think_and_reason` tool: not offered, offered, forced first, or forced before every action. */
  reasoning?: 'off' | 'offered' | 'first' | 'always';
  /** Have the model check its answer before it is given. A failed check continues the loop. */
  reflection?: boolean;
  /** Default true. */
  loopDetection?: boolean;
  /** Emit a `tool.notice` as each call finishes: a stock line, or the function's. */
  notify?: boolean | ((call: CallPart, result: ResultPart) => string | undefined);
  prompts?: Partial<ReActPrompts>;
}

/** Checks the options that every ReAct strategy has, with the subclass's own options and prompts. */
export function checkReActOptions(
  owner: string,
  options: ReActOptions,
  own: Record<string, OptionRule>,
  prompts: object,
) {
  checkOptions(owner, options, {
    requireTools: 'boolean',
    stopTool: 'boolean',
    reasoning: ['off', 'offered', 'first', 'always'],
    reflection: 'boolean',
    loopDetection: 'boolean',
    notify: 'boolean|function',
    prompts: 'object',
    ...own,
  });
  const names = Object.keys({ ...REACT_PROMPTS, ...prompts });
  const rules = Object.fromEntries(names.map((name) => [name, 'string'])) as Record<keyof ReActPrompts, 'string'>;
  checkOptions(`${owner} prompts`, options.prompts ?? {}, rules);
}
