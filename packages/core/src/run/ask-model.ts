import type { ModelCall, Reply } from '../contracts/strategy.js';
import { toMessage } from '../conversation/transcript.js';
import { digestOnce, hash } from '../hash.js';
import { callModel } from '../model/call-model.js';
import { noUsage } from '../scope/usage.js';
import type { KeptReply, Pass } from '../writes/pass.js';
import { stepsIn, withResults } from '../writes/placeholder.js';
import type { StrategyRun } from './strategy-run.js';

/** `context.model`. While a plan is applied, the reply is the one that its dry run got. */
export async function askModel(current: StrategyRun, call: ModelCall): Promise<Reply> {
  const { scope, conversation } = current;
  const { attempt, path, settings } = scope;
  attempt.sentBack ??= new Map();
  if (!attempt.passes.length || scope.stop) return askLive(current, call);

  const asked = hash(call.messages.map((message) => digestOnce(toMessage(message))).join());
  const passes: Pass[] = [];
  let reply: Reply | undefined;
  for (const pass of attempt.passes) {
    passes.push(pass);
    const kept = pass.takeReply(path, asked);
    reply = kept && forRealResults(pass, kept, asked);
    if (!kept || !reply) continue;
    conversation.answer(settings, call, reply.message);
    scope.hidden = kept.hidden;
    break;
  }
  // What a model says after a held write is not the answer.
  reply ??= await askLive(current, passes.some(({ holding }) => holding) ? { ...call, quiet: true } : call).catch(
    (error) => {
      for (const pass of passes) pass.modelFailed = true;
      throw error;
    },
  );
  for (const pass of passes) pass.keepReply(path, { reply, hash: asked, hidden: scope.hidden });
  return reply;
}

async function askLive({ scope, conversation }: StrategyRun, call: ModelCall): Promise<Reply> {
  const { knownIds } = scope.run;
  knownIds.shown([call.instructions ?? scope.settings.instructions, scope.settings.tools.infos], call.messages);
  const reply = await callModel(scope, conversation, call);
  knownIds.written(reply.message.content);
  return reply;
}

/** A recorded reply with real results for its placeholders. Nothing if the model must see them to go on. */
function forRealResults(pass: Pass, kept: KeptReply, asked: number): Reply | undefined {
  const reply = stepsIn(kept.reply.message).length ? withResults(kept.reply, pass.results) : kept.reply;
  if (!reply) return void pass.leaveScript();
  // Thinking is signed over the messages before it, so it cannot follow others.
  const content = reply.message.content.filter(({ type }) => type !== 'thinking' || kept.hash === asked);
  return { ...reply, message: { ...reply.message, content }, usage: noUsage() };
}
