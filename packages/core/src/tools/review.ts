import type { Tool, ToolCall } from '../contracts/tool.js';
import { type Observation, resultEvent } from '../journal/observation.js';
import { Scope } from '../scope/scope.js';
import type { Pass, Step } from '../writes/pass.js';
import type { Write } from '../writes/write.js';
import { approve } from './approval.js';
import { observe } from './observe.js';

/** Asks about one step of a plan. The scope that `held` it has closed, so a like one is opened in the one that applies it. */
export async function review(held: Scope, tool: Tool, call: ToolCall, step: number, why: string | undefined) {
  const scope = new Scope(
    held.run,
    held.chain.find(({ closed }) => !closed),
    held.path,
    held.settings,
    {},
  );
  const { name, input } = call;
  scope.emit({ type: 'tool.call', ...call });
  const options = { kind: 'review', name, identity: () => [name, input], tell: () => ({ input }) };
  try {
    const { content, whole, json, ...verdict } = await scope.effect(options, (effect) =>
      observe(
        scope,
        async (seen) => void (await approve(scope, effect, tool, call, seen, { step, doubt: () => ({ why }) })),
      ),
    );
    return verdict.isError ? { ...verdict, content } : verdict;
  } finally {
    scope.close();
  }
}

/** Lists a step that will not run, and tells the listeners if they are waiting for it. */
export function leaveOut(scope: Scope, pass: Pass, step: Step, write: Write): void {
  const { chain, passes } = scope.attempt;
  // An outer plan has the same step, and lists it for the attempts round it.
  const outer = passes[passes.indexOf(pass) + 1];
  for (const attempt of chain) {
    if (outer && attempt.pass === outer) break;
    attempt.writes.push(write);
  }
  const call = { id: step.id, name: write.name, input: write.input };
  if (step.announced) scope.run.emit(step.scope, resultEvent(call, write.seen as Observation, 0));
  step.announced = false;
}
