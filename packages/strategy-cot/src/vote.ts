import { type ContentPart, direct, isMullError, isStop, type Outcome, type StrategyContext, textOf } from '@mull/core';
import { lookUp, normalizeAnswer, sameAnswer, withLines } from '@mull/core/strategy';
import { ballotForm, readSample, toBallot } from './ballot.js';
import type { Settings } from './options.js';
import { isRefusal, warnOfRefusal } from './refusal.js';
import { Tally } from './tally.js';

/** Self-consistency. Each round draws, at once, as many samples as could settle the vote. */
export async function vote(settings: Settings, task: ContentPart[], context: StrategyContext): Promise<Outcome> {
  const { samples, lead, temperature, prompts, normalize = normalizeAnswer } = settings;
  const notes = await lookUp(direct, withLines(task, [prompts.lookUp]), context);
  const lenient = !settings.normalize && !context.output;
  const tally = new Tally(lenient ? (one, other) => sameAnswer(one, other, textOf(task)) : undefined);
  let declined = false;
  let limit: string | undefined;
  let failure: unknown;

  function request(explained: boolean) {
    const { shape, line } = ballotForm(context.output);
    const content = withLines(task, [...notes, explained ? prompts.sample : prompts.answerOnly, line]);
    const messages = [...context.history, { role: 'user' as const, content }];
    return context.model({ messages, output: shape, temperature, quiet: true });
  }

  function answerOnly(error: unknown) {
    if (!isRefusal(error)) throw error;
    if (!declined) warnOfRefusal(context);
    declined = true;
    return request(false);
  }

  function lose(error: unknown): undefined {
    if (isStop(error)) limit = error.reason;
    else if (isMullError(error)) {
      failure = error;
      tally.add(undefined);
      context.emit({ type: 'warning', code: 'sample_failed', message: error.message });
    } else throw error;
  }

  async function draw(): Promise<void> {
    const reply = await (declined ? request(false) : request(true).catch(answerOnly)).catch(lose);
    if (!reply) return;
    const ballot = toBallot(readSample(reply, !!context.output), normalize);
    tally.add(ballot);
    const inProse = ballot?.explanation === reply.text;
    const content = ballot && !inProse ? `${ballot.explanation}\nAnswer: ${ballot.answer}`.trim() : reply.text;
    context.step({ type: 'sample', content, metadata: { answer: ballot?.answer ?? null } });
  }

  for (let round = 1; !limit && tally.needed(samples, lead); round++) {
    // Starting more than the budget holds would only queue refusals.
    const size = Math.min(tally.needed(samples, lead), context.limits.maxModelCalls);
    if (round > context.limits.maxSteps) limit = 'steps';
    else await Promise.all(Array.from({ length: size }, draw));
    // A fault that lets no sample through, such as a wrong key, will not pass with more of them.
    if (failure && !tally.leader) throw failure;
  }
  // With no vote to go on, the closing call should not be one more request for a ballot.
  const messages = [...context.history, { role: 'user' as const, content: withLines(task, notes) }];
  return { ...conclude(tally, limit, context), messages: tally.leader ? undefined : messages };
}

function conclude(tally: Tally, limit: string | undefined, context: StrategyContext): Outcome {
  const { leader, counted, candidates, lead } = tally;
  const ending: Outcome = limit ? { status: 'limited', reason: limit } : {};
  if (!leader) {
    const message = `None of ${counted} samples held an answer: raise the model's output limit, or use another model.`;
    return limit ? ending : { status: 'failed', error: { code: 'empty_reply', message } };
  }
  const { answer } = leader;
  const confidence = { value: leader.votes / counted, basis: `${leader.votes} of ${counted} samples gave this answer` };
  const votes = [...candidates.keys()].map((candidate) => ({ ...candidate })).sort((a, b) => b.votes - a.votes);
  context.step({ type: 'answer', content: answer, confidence: confidence.value });
  return { ...ending, answer, confidence, confident: lead > 0, metadata: { samples: counted, votes } };
}
