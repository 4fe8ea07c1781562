// What a run carries over when its strategy starts again, or when a retry sets failures aside.
import type { EffectEntry } from '../contracts/journal.js';
import type { Usage } from '../contracts/result.js';
import type { Tool } from '../contracts/tool.js';
import { PROMPTS } from '../conversation/prompts.js';
import { kindOf, scopeOf } from '../journal/keys.js';
import { failureOf, type Observation, resultEvent } from '../journal/observation.js';
import type { OpenCall, Takeover } from '../journal/record.js';
import { Scope } from '../scope/scope.js';
import { addUsage, noUsage } from '../scope/usage.js';
import { infoOf, missingTool } from '../tools/define-tool.js';
import { perform } from '../tools/perform.js';
import { WritePath } from '../tools/write-path.js';
import { stepsIn } from '../writes/placeholder.js';
import { WRITE_PROMPTS } from '../writes/prompts.js';
import { UNNAMED, Write } from '../writes/write.js';
import { insidePeer } from './peers.js';
import { toolOf } from './pending.js';
import type { StrategyRun } from './strategy-run.js';
import { noteOfEarlier } from './write-notes.js';

export function usageIn(entries: readonly EffectEntry[]): Usage {
  const total = noUsage();
  for (const { key, value } of entries) {
    const { usage, extraCalls = 0 } = (value ?? {}) as { usage?: Usage; extraCalls?: number };
    if (kindOf(key) === 'model') addUsage(total, { ...usage, modelCalls: 1 + extraCalls });
    if (/^(tool|peer)$/.test(`${kindOf(key)}`)) total.toolCalls++;
  }
  return total;
}

/** The writes among some results. Today's `tools` say which are reads. */
export function writesIn(entries: readonly EffectEntry[], tools?: readonly Tool[]): Write[] {
  return entries.flatMap(({ key, name = UNNAMED, value }) => {
    const seen = value as Observation | undefined;
    if (!/^(tool|review)$/.test(`${kindOf(key)}`) || !seen?.status) return [];
    const input = seen.originalInput ?? seen.input ?? {};
    const { tool } = toolOf({ name, input, scope: scopeOf(key) }, tools);
    return tool?.readOnly ? [] : new Write(tool ? infoOf(tool) : { name }, input).end(seen);
  });
}

/** Lists what was written before, settles the calls that were open, and makes the strategy a later attempt. */
export async function carryOver(root: StrategyRun): Promise<void> {
  const { scope, settings, conversation } = root;
  const { run, attempt } = scope;
  const { past, retried, takeovers } = run.record;
  const tools = [...settings.tools.byName.values()];
  for (const write of writesIn([...past, ...retried], tools)) {
    attempt.writes.push(write);
    if (write.status === 'unknown' && !write.harmless) run.unknownWrites.push(write);
    run.knownIds.vouched(write.seen?.content);
  }
  const takeover = takeovers.at(-1);
  if (!takeover) return;
  const message = `The record could not be followed, so "${takeover.strategy.name}" starts again, and is told what was done.`;
  scope.emit({ type: 'warning', code: 'taken_over', message });
  scope.charge(usageIn(past));
  for (const { value } of past) claimIds(root, value);
  await settle(root, takeover, tools);
  attempt.startOver();
  settings.middleware = [...noteOfEarlier(attempt.writes, conversation.task), ...settings.middleware];
}

/** A model may use one of its ids again, and the audit tells calls apart by them. */
function claimIds({ scope }: StrategyRun, value: unknown): void {
  const { content } = Object(value);
  for (const part of Array.isArray(content) ? content : []) {
    if (part?.type === 'call' && part.id) scope.run.dispatchIds.claim(part.id);
  }
}

/** Each call keeps its key, under which the record and the caller have its approval, its result or its start. */
async function settle({ scope: root }: StrategyRun, { calls }: Takeover, tools: readonly Tool[]): Promise<void> {
  const { run } = root;
  let failed = false;
  async function settleOne([key, call]: [string, OpenCall]): Promise<void> {
    const { id, name, input, step } = call;
    const { tool = missingTool(name || UNNAMED), peers } = toolOf(call, tools);
    const scope = new Scope(
      run,
      root,
      scopeOf(key),
      peers.reduce((outer, peer) => insidePeer(outer, peer), root.settings),
      {},
    );
    // The new attempt can ask a peer, or plan a write that needs another's result, for itself.
    if (tool.peer || stepsIn(input).length) {
      const seen = await scope.effect({ kind: 'tool', name, key }, async () => failureOf('not_run', PROMPTS.notRun));
      if (id) scope.emit(resultEvent({ id, name, input }, seen, 0));
    } else {
      const unasked = () => Promise.reject(new Error('A peer is not asked here.'));
      const path = new WritePath(scope, tool, call, (asked, terms) => perform(scope, tool, asked, terms, unasked));
      const skip = step ? () => (failed ? WRITE_PROMPTS.skipped : undefined) : undefined;
      const { seen } = await path.follow({ key, announced: id ?? run.dispatchIds.claim(), skip, onInterrupted() {} });
      failed ||= seen.status === 'failed' || seen.status === 'unknown';
    }
    scope.close();
  }
  await Promise.all(Object.entries(calls).map(settleOne));
}
