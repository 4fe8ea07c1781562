import type { ToolInfo } from '../contracts/tool.js';

export const STOP_TOOL = 'agent_stop';
export const THINK_TOOL = 'think_and_reason';

export const REACT_PROMPTS = {
  stopped: 'No more tools are needed. Write your final answer to the user now.',
  reasoned: 'Noted. Now act on it.',
  idle: 'That was neither an answer nor a call of one of the listed tools. Reply with one or the other.',
  repeat:
    'You have made this call before and got the same result. Do something different, or answer with what you have.',
  errors: 'Your calls keep failing. Change your approach, or answer with what you have.',
  reasoning: 'You have been reasoning for many turns without acting. Call another tool, or give your answer.',
  reflect:
    'Check that answer against the task and the tool results. Reply with JSON alone: {"ok": true} if it holds, or {"ok": false, "problem": "what is wrong or missing"}.',
  revise:
    'A check found a problem with that answer. Mend it, with tools if you need them, and answer again. The problem:',
};

export type ReActPrompts = typeof REACT_PROMPTS;

export const LOOP_PROMPTS = {
  /** Follows a round of failed calls to tools that only read. Without it, a small model gives the error as its answer. */
  failed:
    'If the tool does not suit the task, work the task out without it, step by step. Otherwise correct the call, or say what could not be done.',
  /** `{tools}` stands for the list of tools. */
  protocol: `You can use these tools:
{tools}

To use one, reply in exactly this form and then stop:
Thought: why you need it
Action: the tool's name
Action Input: its arguments, as one JSON object

You will get back an Observation. When you can answer, reply:
Final Answer: your answer`,
};

const text = (description: string) => ({ type: 'string', description });

export const STOP_SPEC: ToolInfo = {
  name: STOP_TOOL,
  description: 'Call this when you have all that you need to answer.',
  input: { type: 'object', properties: { result: text('What you found, in brief.') } },
};

export const THINK_SPEC: ToolInfo = {
  name: THINK_TOOL,
  description: 'Take stock before you act.',
  input: {
    type: 'object',
    properties: { last_step: text('What you did last.'), summary: text('Where things stand, and what to do next.') },
    required: ['last_step', 'summary'],
  },
};

export const VERDICT_SHAPE = {
  type: 'object',
  properties: { ok: { type: 'boolean' }, problem: { type: 'string' } },
  required: ['ok'],
};
