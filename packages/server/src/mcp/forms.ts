import {
  type ElicitRequestFormParams,
  type InputRequests,
  inputRequired,
  inputResponse,
} from '@modelcontextprotocol/server';
import type { PendingCall } from '@mull/core';

const APPROVALS = 'approvals';
const fieldOf = ({ step }: PendingCall, at: number, all: readonly PendingCall[]) =>
  all.length === 1 ? 'approve' : `approve_${step && all.every((call) => call.step) ? step : at + 1}`;
const needsApproval = ({ external }: PendingCall) => !external;

/** A person can answer a question, as `askUser` puts one. Any other external tool waits for a program. */
const isQuestion = ({ external, input }: PendingCall) => !!external && typeof input.question === 'string';

/** The form that another MCP server sent to one of the agent's tools, which is passed on as it is. */
const ownSchemaOf = ({ asker, input }: PendingCall) =>
  (asker && input.schema) as ElicitRequestFormParams['requestedSchema'] | undefined;

/** One line for a person. The arguments are JSON, so no text in them can pass for another line. */
export const describe = ({ step, name, input, why }: PendingCall) =>
  `${step ? `Step ${step}: ` : ''}${name} ${JSON.stringify(input)}${why ? ` (${why})` : ''}`;

/** One form for all the calls that need approval, so that a plan is seen whole, and one for each question. */
export function formsFor(agent: string, pending: readonly PendingCall[], destructive: Set<string>): InputRequests {
  const forms: InputRequests = {};
  const calls = pending.filter(needsApproval);
  if (calls.length) {
    const lines = calls.map((call) => `${describe(call)}${destructive.has(call.name) ? ' [destructive]' : ''}`);
    const fields = calls.map(fieldOf);
    const boxes = fields.map((field, at) => [field, { type: 'boolean', title: lines[at], default: true }]);
    forms[APPROVALS] = inputRequired.elicit({
      message: [`${agent} asks for approval to run:`, ...lines].join('\n'),
      requestedSchema: { type: 'object', properties: Object.fromEntries(boxes), required: fields },
    });
  }
  for (const call of pending.filter(isQuestion)) {
    const { id, input } = call;
    const choices = Array.isArray(input.choices) && input.choices.length ? { enum: input.choices.map(String) } : {};
    forms[`question_${id}`] = inputRequired.elicit({
      message: String(input.question),
      requestedSchema: ownSchemaOf(call) ?? {
        type: 'object',
        properties: { answer: { type: 'string', ...choices } },
        required: ['answer'],
      },
    });
  }
  return forms;
}

/** What the person made of the forms. One that was dismissed decides nothing, so its calls go on waiting. */
export function answersIn(responses: Record<string, unknown> | undefined, pending: readonly PendingCall[]) {
  const read = (key: string) => {
    const response = inputResponse(responses, key);
    return response.kind === 'elicit' && response.action !== 'cancel' ? response : undefined;
  };
  const approvals: Record<string, boolean> = {};
  const results: Record<string, unknown> = {};
  const form = read(APPROVALS);
  const calls = form ? pending.filter(needsApproval) : [];
  for (const [at, call] of calls.entries())
    approvals[call.id] = form?.action === 'accept' && (form.content?.[fieldOf(call, at, calls)] ?? true) === true;
  for (const call of pending.filter(isQuestion)) {
    const { id } = call;
    const reply = read(`question_${id}`);
    if (reply?.action === 'decline') results[id] = new Error('The user declined to answer.');
    else if (reply && ownSchemaOf(call)) results[id] = reply.content ?? {};
    else if (typeof reply?.content?.answer === 'string') results[id] = reply.content.answer;
  }
  return { approvals, results, count: Object.keys(approvals).length + Object.keys(results).length };
}
