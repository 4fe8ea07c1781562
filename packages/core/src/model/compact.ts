import type { ModelCall, Reply } from '../contracts/strategy.js';
import { type CompactionPlan, planCompaction, shortenAround, turnsAsText } from '../conversation/compaction.js';
import { PROMPTS } from '../conversation/prompts.js';
import { tokensInMessages, tokensInText } from '../conversation/shorten.js';
import { badConfig, isMullError, MullError } from '../errors.js';
import { userMessage } from '../parts.js';
import type { OpenCall } from './request.js';

type Ask = (call: ModelCall) => Promise<Reply>;

/** After an overflow, requests are kept to this share of the one that was refused. */
const BELOW_OVERFLOW = 0.8;
/** For the tool that recalls masked results. */
const SPARE_TOKENS = 100;

function fixedTokens({ scope, call }: OpenCall): number {
  const { instructions = scope.settings.instructions ?? '', tools = [], output } = call;
  return tokensInText(instructions + JSON.stringify([tools, output, [...scope.run.found.values()]])) + SPARE_TOKENS;
}

const tokensOf = (open: OpenCall) => fixedTokens(open) + tokensInMessages(open.conversation.view.of(open.said));

function limitOf({ scope, conversation: { view } }: OpenCall): number {
  return Math.min(
    (scope.settings.compaction?.maxTokens ?? Infinity) / view.undercount,
    view.overflowsAt * BELOW_OVERFLOW,
  );
}

/** A replay does as the journal says, whatever today's limit and estimates would make of the call. */
export function needsCompaction(open: OpenCall, number: number): boolean {
  const { run, path } = open.scope;
  if (run.timeline.holds(path, 'compact', number)) return true;
  const limit = limitOf(open);
  return limit < Infinity && !run.timeline.holds(path, 'model') && tokensOf(open) > limit;
}

/** Learns how a model's own count compares with ours, so that `compaction.maxTokens` holds in its terms. */
export function calibrate(open: OpenCall, inputTokens: number): void {
  const estimated = tokensOf(open);
  if (estimated > 500) open.conversation.view.undercount = Math.min(2, Math.max(1, inputTokens / estimated));
}

/** Makes a call smaller after a model has refused it as too long. Says whether it could. */
export async function compactAfterOverflow(open: OpenCall, number: number, ask: Ask): Promise<boolean> {
  const { view } = open.conversation;
  view.overflowsAt = Math.min(view.overflowsAt * BELOW_OVERFLOW, tokensOf(open));
  return compact(open, -number, ask);
}

/** Compacts the conversation for this call and those that continue it. `number` names the call in the journal. */
export async function compact(open: OpenCall, number: number, ask: Ask): Promise<boolean> {
  const { scope, conversation, said } = open;
  const { view } = conversation;
  const fixed = fixedTokens(open);
  const plan = await scope.effect({ kind: 'compact', identity: () => number }, async () => {
    const planned = planCompaction(view, said, conversation.taskIn(said), limitOf(open) - fixed);
    const { maxTokens = Infinity } = scope.settings.compaction ?? {};
    if (planned || tokensOf(open) <= maxTokens) return planned;
    const least = Math.ceil(fixed + tokensInMessages([{ role: 'user', content: conversation.task }]));
    throw badConfig(
      `${scope.run.inputs.optionNames?.compaction ?? 'compaction.maxTokens'} is ${maxTokens}, but the instructions, the tools and the task alone take about ${least} tokens, and the newest turn needs room too: raise it.`,
    );
  });
  if (!plan) return false;

  let { summary } = plan;
  try {
    if (plan.summarise) summary = await summarise(open, plan, plan.summarise, ask);
  } catch (error) {
    if (!isMullError(error) || error.code !== 'context_overflow') throw error;
    // The model's window is smaller than was known, and the summary's own request has shown it.
    view.overflowsAt = Math.min(view.overflowsAt, limitOf(open)) / 2;
    return compact(open, -Math.abs(number), ask);
  }
  const before = view.compactionOf(said);
  const { summarised, masked, stale, task, shortenTo } = plan;
  view.compact(said, { summary, summarised, masked, stale, task }, !!shortenTo);
  for (const message of shortenTo ? said.messages.slice(masked) : []) {
    view.edit(message, shortenAround(conversation.task, view.edits.get(message) ?? message, shortenTo as number));
  }
  scope.emit({
    type: 'conversation.compacted',
    masked: masked - Math.max(summarised, before?.masked ?? 0),
    summarised: summarised - (before?.summarised ?? 0),
    shortened: !!shortenTo,
    tokensBefore: Math.ceil(fixed + plan.tokensBefore),
    tokensAfter: Math.ceil(fixed + tokensInMessages(view.of(said, 0))),
  });
  return true;
}

/** Reads the old turns in pieces that fit, and carries the notes from each piece to the next. */
async function summarise(
  { scope, said }: OpenCall,
  plan: CompactionPlan,
  { from, tokens, chunkChars }: NonNullable<CompactionPlan['summarise']>,
  ask: Ask,
): Promise<string | undefined> {
  const text = turnsAsText(said.messages.slice(from, plan.summarised));
  const pieces = text.match(new RegExp(`.{1,${chunkChars}}(\\n|$)|.{1,${chunkChars}}`, 'gsu')) ?? [];
  let notes = plan.summary;
  const write = (piece: string, words: number, maxOutputTokens?: number) => {
    const messages = [userMessage(PROMPTS.summarise(notes, piece, Math.ceil(words)))];
    return ask({ instructions: PROMPTS.summariser, messages, maxOutputTokens, temperature: 0, quiet: true });
  };
  for (const piece of pieces) {
    // Thinking would use the allowance up, and some models think unasked.
    let reply = await write(piece, tokens / 2, scope.settings.capabilities.thinking ? undefined : tokens).catch(
      (error) => {
        if (!isMullError(error) || error.code !== 'empty_reply') throw error;
      },
    );
    if (!reply?.text || reply.truncated || tokensInText(reply.text) > tokens * 1.5)
      reply = await write(piece, tokens / 4);
    if (!reply.text || reply.truncated) {
      const fix = "raise the model's maxOutputTokens, or use another model";
      throw new MullError('empty_reply', `The model gave no complete summary of the conversation: ${fix}.`);
    }
    notes = reply.text;
  }
  return notes;
}
