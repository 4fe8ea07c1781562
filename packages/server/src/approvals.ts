import type { Approval, Decision, PendingCall } from '@mull/core';

type Answer = Approval | Decision;

/** One live run's calls that wait for a person. */
export class Approvals {
  private readonly asked = new Map<string, { call: PendingCall; settle?: (answer: Answer) => void }>();
  /** Decisions that came while their call was paused, or not yet asked again. */
  private readonly kept = new Map<string, { input: string; decision: Decision }>();

  /** A call is held open for `holdMs` if someone is `present`, and then pauses the run. `paused` are left from the last pause. */
  constructor(
    private holdMs: number,
    private readonly present: () => Promise<boolean>,
    paused: readonly PendingCall[] = [],
  ) {
    for (const call of paused) this.asked.set(call.id, { call });
  }

  get pending(): PendingCall[] {
    return [...this.asked.values()].map(({ call }) => call);
  }

  /** An external call, which no decision settles. */
  awaitResult(call: PendingCall): void {
    this.asked.set(call.id, { call });
  }

  ask(call: PendingCall, signal: AbortSignal): Answer | Promise<Answer> {
    const decided = this.take(call);
    if (decided !== undefined) return decided;
    this.asked.set(call.id, { call });
    signal.addEventListener('abort', () => {
      this.asked.get(call.id)?.settle?.('pause');
      this.asked.delete(call.id);
    });
    if (!this.holdMs) return 'pause';
    return new Promise((resolve) => {
      const settle = (answer: Answer) => {
        clearTimeout(timer);
        this.asked.set(call.id, { call });
        resolve(answer);
      };
      const timer = setTimeout(settle, this.holdMs, 'pause');
      this.asked.set(call.id, { call, settle });
      void this.present().then((present) => present || (this.asked.get(call.id)?.settle === settle && settle('pause')));
    });
  }

  decide(id: string, decision: Decision): void {
    const { call, settle } = this.asked.get(id) ?? {};
    if (settle) settle(decision);
    else if (call) this.kept.set(id, { input: JSON.stringify(call.input), decision });
    this.asked.delete(id);
  }

  /** A decision holds only for the arguments that the person saw. */
  take({ id, input }: PendingCall): Decision | undefined {
    const kept = this.kept.get(id);
    this.kept.delete(id);
    return kept?.input === JSON.stringify(input) ? kept.decision : undefined;
  }

  pauseAll(): void {
    this.holdMs = 0;
    for (const { settle } of this.asked.values()) settle?.('pause');
  }
}
