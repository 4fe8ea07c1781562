import type { Message } from '../contracts/message.js';
import type { Ending } from '../contracts/result.js';
import type { ModelCall, Outcome } from '../contracts/strategy.js';
import { describe } from '../errors.js';
import { callModel } from '../model/call-model.js';
import { mend } from '../model/history.js';
import { asSent } from '../model/request.js';
import { textOf, textPart, toParts, userMessage } from '../parts.js';
import { type OpenJob, openFinale } from './job.js';
import { readOutput } from './output.js';
import { PROMPTS } from './prompts.js';

export interface Finished {
  ending: Ending;
  messages: Message[];
}

export const holdsTask = ({ task }: OpenJob, messages: ModelCall['messages']) =>
  messages.some(({ content }) => typeof content !== 'string' && content.some((part) => task.includes(part as never)));

/** The job's own conversation as it stands, or just history and task if the strategy kept none. */
export function conversation(job: OpenJob, given?: readonly Message[]): Message[] {
  const { run, last, results } = job.scope;
  const own = given ?? (last && holdsTask(job, last.call.messages) ? last.call.messages : job.messages);
  return mend(asSent(run, own), results);
}

/** Takes a strategy's outcome to an ending: the closing call at a limit, then the typed output. */
export async function finish(job: OpenJob, outcome: Outcome): Promise<Finished> {
  const { status = 'completed', reason = 'steps', error } = outcome;
  let answer = outcome.answer?.trim() || undefined;
  let messages = conversation(job, outcome.messages ?? (answer ? job.messages : undefined));
  const failed = (code: string, message: string): Finished => ({
    ending: { status: 'failed', error: { code, message } },
    messages,
  });
  if (status === 'failed') return failed(error?.code ?? 'strategy_failed', error?.message ?? 'The strategy gave up.');
  if (status === 'cancelled') return { ending: { status }, messages };
  if (status !== 'limited' && !answer) {
    return failed(
      'empty_reply',
      `Strategy "${job.strategy.name}" ended without an answer: try again, or use another model.`,
    );
  }

  const closing = !answer && job.close && !job.scope.parent?.stop;
  if (closing) ({ answer, messages = messages } = await closingCall(job, reason, outcome.messages));
  if (answer && messages.at(-1)?.role !== 'assistant')
    messages.push({ role: 'assistant', content: [textPart(answer)] });

  let checked = answer && job.output ? await readOutput(job.output, answer) : undefined;
  if (job.output && checked?.problem !== undefined && !closing) {
    const repaired = await lastCall(job, messages, PROMPTS.repair(checked.problem));
    if (repaired.answer) checked = await readOutput(job.output, repaired.answer);
    else checked = { problem: repaired.problem ?? checked.problem };
    if (checked.problem === undefined) ({ answer, messages = messages } = repaired);
  }
  const output = checked?.problem === undefined ? checked?.value : undefined;
  if (status === 'limited') return { ending: { status, reason, answer, output }, messages };
  if (checked?.problem === undefined)
    return { ending: { status: 'completed', answer: answer ?? '', output }, messages };
  return failed(
    'invalid_output',
    `The answer does not fit the output schema (${checked.problem}): loosen the schema, or use a stronger model.`,
  );
}

async function closingCall(job: OpenJob, reason: string, given: readonly Message[] | undefined) {
  const { run, last, results } = job.scope;
  const messages = mend(asSent(run, given ?? last?.call.messages ?? job.messages), results);
  const own = holdsTask(job, messages);
  const prompt = own ? PROMPTS.close : `${PROMPTS.task(textOf(job.task))}\n\n${PROMPTS.close}`;
  const closed = await lastCall(job, messages, prompt);
  if (closed.problem)
    run.emit(job.scope.path, {
      type: 'warning',
      code: 'no_closing_answer',
      message: `Stopped by ${reason}. ${closed.problem}`,
    });
  return own ? closed : { answer: closed.answer };
}

/** Makes the strategy's own closing prompt the conversation last sent, for whichever scope makes the closing call. */
export function prepareClose(job: OpenJob, reason: string): void {
  const { scope, strategy, task, history } = job;
  if (!strategy.close) return;
  const content = toParts(strategy.close(task, { reason, steps: scope.steps }));
  scope.last = { setup: scope.setup, call: { messages: [...history, { role: 'user', content }] } };
}

/** Keeps the instructions and tools of the conversation last sent, which keeps signed thinking valid. */
async function lastCall(
  job: OpenJob,
  before: Message[],
  prompt: string,
): Promise<{ answer?: string; messages?: Message[]; problem?: string }> {
  const { setup = job.scope.setup, call } = job.scope.last ?? {};
  const continued = call && (holdsTask(job, call.messages) || !holdsTask(job, before)) ? call : undefined;
  const { instructions, tools, nativeTools, classic } = continued ?? {};
  const scope = openFinale(job, { ...(continued ? setup : job.scope.setup), quiet: job.scope.setup.quiet });
  const messages = [...before, userMessage(job.shape ? `${prompt}\n\n${PROMPTS.shape(job.shape)}` : prompt)];
  try {
    const last = {
      instructions,
      tools,
      nativeTools,
      classic,
      messages,
      toolChoice: 'none' as const,
      output: job.shape,
    };
    const { text, message } = await callModel(scope, last, job.task);
    if (!text) return { problem: 'The model gave no answer.' };
    return { answer: text, messages: asSent(scope.run, [...messages, message]) };
  } catch (error) {
    return { problem: describe(error) };
  } finally {
    scope.close();
  }
}
