import type { JsonObject } from '../contracts/message.js';
import type { ToolRequest } from '../contracts/strategy.js';
import type { Tool } from '../contracts/tool.js';
import { digest } from '../hash.js';
import { failureOf, type Observation, toolValue } from '../journal/observation.js';
import { textPart } from '../parts.js';
import type { Scope } from '../scope/scope.js';
import type { Attempt } from '../writes/attempt.js';
import type { CallOutcome, Doubt, Pass, Step } from '../writes/pass.js';
import { placeholder, withResults } from '../writes/placeholder.js';
import { REASONS, WRITE_PROMPTS } from '../writes/prompts.js';
import { Write } from '../writes/write.js';
import { checkArguments } from './approval.js';
import { infoOf, missingTool } from './define-tool.js';
import { doubtAbout, noteSentBack, objectionTo } from './doubts.js';
import { observe } from './observe.js';
import type { Terms } from './perform.js';
import { leaveOut, review } from './review.js';

type Perform = (call: ToolRequest, terms: Terms) => Promise<Observation>;

/**
 * Decides what becomes of one tool call, for every strategy. A write that an earlier attempt made gets its recorded
 * result. One inside a dry run is held. Any other takes its turn, and needs a person if it could do some work twice.
 */
export class WritePath {
  private readonly write: Write | undefined;
  /** The attempts that the call is a part of, from the innermost. */
  private readonly attempts: readonly Attempt[];

  constructor(
    private readonly scope: Scope,
    private readonly tool: Tool | undefined,
    private asked: ToolRequest,
    private readonly perform: Perform,
  ) {
    // A replay may have no tools but those in the record.
    const { tools } = scope.settings;
    const info = tool
      ? infoOf(tool)
      : tools.byName.has(asked.name)
        ? undefined
        : tools.infos.find(({ name }) => name === asked.name);
    // A peer's own calls are the writes. A read that a person answers is kept too, so that they are asked only once.
    const kept = !info?.readOnly || tool?.external || tool?.confirm;
    if (info && kept && !tool?.peer && !asked.problem) this.write = new Write(info, asked.input ?? {});
    if (asked.id) this.write?.ids.push(asked.id);
    const { chain } = scope.attempt;
    this.attempts = asked.attempt ? [asked.attempt as Attempt, ...chain] : chain;
  }

  follow(terms: Terms): Promise<CallOutcome> {
    const earlier = this.claimRepeat();
    return earlier
      ? this.repeat(earlier, terms)
      : this.through(0, { doubt: () => this.write && doubtAbout(this.scope, this.attempts, this.write), ...terms });
  }

  private claimRepeat(): Write | undefined {
    const { write, scope, asked } = this;
    if (!write || write.tool.pollable) return undefined;
    for (const attempt of this.attempts) {
      const earlier = attempt.claimRepeat(write);
      if (!earlier) continue;
      // A replay does as the journal says, whatever today's rules would make of the call.
      const { timeline } = scope.run;
      const ranAgain = timeline.holds(scope.path, 'tool', [write.name, asked.input ?? {}]);
      return ranAgain && !timeline.holds(scope.path, 'effect', `reuse ${write.name}`) ? undefined : earlier;
    }
    return undefined;
  }

  /** It is an effect, so limits still stop a strategy that only repeats itself. */
  private async repeat(earlier: Write, terms: Terms): Promise<CallOutcome> {
    const { scope, asked } = this;
    await scope.effect({ kind: 'effect', name: `reuse ${earlier.name}` }, async (effect) => {
      if (earlier.open) await scope.run.behind(effect, earlier.ended() as Promise<void>);
    });
    const { seen = {}, status, harmless, tool } = earlier;
    const incomplete = !!asked.withValue && !!seen.clipped;
    const { writes } = scope.attempt.chain.at(-1) as Attempt;
    // What is probably a read is made again once something may have changed what it would give.
    const stale =
      harmless &&
      (incomplete || writes.findLastIndex((each) => !each.harmless && each.acted) > writes.indexOf(earlier));
    if (stale || !earlier.acted || (status === 'unknown' && (tool.idempotent || harmless)))
      return this.through(0, terms);
    return {
      seen: incomplete ? failureOf('too_long', WRITE_PROMPTS.tooLong) : seen,
      write: earlier,
      held: earlier.held,
      repeated: true,
    };
  }

  /** Takes the call through the passes that it is inside, from number `at` outwards, and then to its tool. */
  private async through(at: number, terms: Terms): Promise<CallOutcome> {
    const { scope, asked, write } = this;
    const pass = scope.attempt.passes[at];
    if (!pass) return this.run(terms);
    const { earlier, keep } = pass.calls.next(`${pass.inside(scope.path)}|${digest([asked.name, asked.input])}`);
    if (this.tool?.peer) return this.throughPeer(at, terms, earlier, keep);
    // What came before a real write must not happen anew: a read would see that write, and the attempt would part from itself.
    const settled = pass.plan.length > 0 && !pass.holding;
    const planned = write && (write.declared || (pass.options.holdsUnmarked && !write.tool.readOnly));
    const outcome = earlier ?? (await (planned ? this.plan(pass, at, write, terms) : this.through(at + 1, terms)));
    if (earlier?.write) this.list(earlier.write, pass, true);
    if (earlier?.step) pass.next = earlier.step + 1;
    const heldHere = !!write && pass.held.at(-1)?.write === write;
    const happened = outcome.write?.status && (!outcome.write.harmless || outcome.write.tool.readOnly) && !outcome.held;
    if (earlier || (!heldHere && (settled || happened || outcome.seen.errorCode === 'unknown_id'))) keep(outcome);
    return outcome;
  }

  /** A peer works again in each pass, as its writes are planned too. Only the leave to ask it is kept. */
  private async throughPeer(
    at: number,
    terms: Terms,
    earlier: CallOutcome | undefined,
    keep: (outcome: CallOutcome) => void,
  ) {
    const { approved, input, originalInput } = earlier?.seen ?? {};
    if (originalInput) this.asked = { ...this.asked, input };
    const verdict = approved ? { approved, input, originalInput } : terms.verdict;
    const outcome = earlier && !approved ? earlier : await this.through(at + 1, { ...terms, verdict });
    if (outcome.seen.approved !== undefined) keep(outcome);
    return outcome;
  }

  /** Lets a write through if it is a step of the pass's plan. */
  private async plan(pass: Pass, at: number, write: Write, terms: Terms): Promise<CallOutcome> {
    const step = pass.holding ? undefined : pass.reach(write);
    if (!step) {
      const { onDifferent } = pass.options;
      if (!pass.holding && pass.refused.has(write.key)) return this.refuse(pass, write);
      if (onDifferent === 'hold') return this.hold(pass, write, terms);
      const doubt = () => terms.doubt?.() ?? { why: REASONS.differs };
      return this.through(at + 1, onDifferent === 'ask' ? { ...terms, doubt } : terms);
    }
    pass.next = step.number + 1;
    const outcome =
      step.verdict?.isError || pass.failed || pass.needsDropped(step)
        ? await this.refuse(pass, write, step)
        : await this.through(at + 1, this.termsOf(pass, step, terms));
    const { seen } = outcome;
    if (!seen.isError) pass.results.set(step.number, toolValue(seen));
    else {
      const dropped = seen.errorCode === 'not_approved' || !!outcome.held;
      if (dropped) pass.dropped.add(step.number);
      else pass.failed = true;
      pass.refused.add(write.key);
      if (dropped) return { ...outcome, held: step.number, step: step.number };
    }
    return { ...outcome, step: step.number };
  }

  /** A step was checked when it was held, and a reviewer's edit stands. */
  private termsOf(pass: Pass, step: Step, terms: Terms): Terms {
    const { verdict, doubt, announced, id } = step;
    step.announced = false;
    if (verdict?.originalInput) {
      const { input = {}, originalInput } = verdict;
      // A field that the reviewer left alone may hold a placeholder, whose real value the attempt has now given.
      const fields = Object.entries(input).map(([field, value]) =>
        digest(value) === digest(originalInput[field])
          ? [field, this.asked.input?.[field]]
          : [field, withResults(value, pass.results) ?? value],
      );
      this.asked = { ...this.asked, input: Object.fromEntries(fields) };
    }
    return {
      ...terms,
      doubt: () => doubt ?? objectionTo(this.scope, this.attempts, this.write as Write),
      verdict: verdict ?? terms.verdict,
      announced: announced ? id : terms.announced,
      skip: () => (pass.failed ? WRITE_PROMPTS.skipped : terms.skip?.()),
    };
  }

  private async refuse(pass: Pass, write: Write, step?: Step): Promise<CallOutcome> {
    const { scope } = this;
    const dependent = !!step && pass.needsDropped(step);
    const denial = step?.verdict?.isError ? { ...step.verdict, status: 'denied' as const } : undefined;
    const reason = !step ? WRITE_PROMPTS.refused : dependent ? WRITE_PROMPTS.dependent : WRITE_PROMPTS.skipped;
    const seen = denial ?? { ...failureOf('skipped', reason), status: 'skipped' };
    // Before any wait, so that the steps that follow know of it, and `changes` keeps the plan's order.
    if (step && (denial || dependent)) pass.dropped.add(step.number);
    if (step) leaveOut(scope, pass, step, write.end(seen));
    await scope.effect({ kind: 'held', name: write.name }, async () => {});
    return { seen, write: step && write, held: denial || dependent ? step?.number : undefined };
  }

  private async hold(pass: Pass, write: Write, terms: Terms): Promise<CallOutcome> {
    const { scope, asked } = this;
    const { run } = scope;
    const { name, asked: input } = write;
    const tool = this.tool ?? missingTool(name);
    const turn = run.lane.take();
    pass.holdingNow++;
    try {
      const options = {
        kind: 'held',
        name,
        identity: () => [name, input],
        tell: () => ({ input }),
        onAbandon: turn.leave,
      };
      const { seen, doubt } = await scope.effect(options, async (effect) => {
        if (turn.before) await run.behind(effect, turn.before);
        let doubt: Doubt | undefined;
        const seen = await observe(scope, async (noted) => {
          await checkArguments(tool, input, noted, true);
          doubt = terms.doubt?.();
        });
        return { seen: seen.isError ? seen : { input: seen.input }, doubt };
      });
      if (seen.isError) return { seen: noteSentBack(scope, write, seen) };
      const id = run.dispatchIds.claim(asked.id);
      const call = { id, name, input: seen.input as JsonObject };
      const number: number = pass.hold({
        id,
        scope: scope.path,
        write,
        doubt,
        review: (why) => review(scope, tool, call, number, why),
      });
      write.held = number;
      // To the attempts inside the dry run it is as good as done, so that they do not plan it twice.
      this.list(write.end({ ...seen, id, content: [textPart(placeholder(number))], status: 'done' }), pass);
      scope.emit({ type: 'tool.held', ...call, step: number });
      return { seen: write.seen as Observation, write, held: number, step: number };
    } finally {
      pass.holdingNow--;
      turn.leave();
    }
  }

  private async run(terms: Terms): Promise<CallOutcome> {
    const { scope, write } = this;
    const { run } = scope;
    if (!write) return { seen: await this.perform(this.asked, terms) };
    const turn = write.declared ? run.lane.take() : undefined;
    const end = (seen: Observation) => {
      write.end(seen, run.counts.modelSteps);
      if (seen.status === 'unknown' && !write.harmless) run.unknownWrites.push(write);
      // Here too, as the next write must know before its turn comes.
      if (seen.isError && seen.status !== 'denied' && terms.skip)
        for (const pass of scope.attempt.passes) pass.failed ||= pass.plan.length > 0;
      turn?.leave();
    };
    write.open = true;
    this.list(write);
    const seen = await this.perform(this.asked, {
      ...terms,
      listed: !write.tool.readOnly,
      before: turn?.before,
      onInterrupted(seen) {
        end(seen);
        terms.onInterrupted(seen);
      },
    });
    // A step that an error kept from its tool is still a step that was not made.
    end(terms.skip && seen.isError && !seen.status ? { ...seen, status: 'skipped' } : seen);
    return { seen: noteSentBack(scope, write, seen), write };
  }

  /** Adds a write to its attempts: all of them, or those inside a pass, and with `own` the pass's own too. */
  private list(write: Write, pass?: Pass, own = false): void {
    for (const attempt of this.attempts) {
      const last = !!pass && attempt.pass === pass;
      if (!last || own) attempt.writes.push(write);
      if (last) return;
    }
  }
}
