import { createInterface, type Interface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Approval, type Decision, type JsonObject, type PendingCall, readJson } from '@mull/core';
import { stepLine } from './report-result.js';
import { note, visibleJson } from './terminal.js';

const GATHER_MS = 25;

const atTerminal = () => Boolean(process.stdin.isTTY && process.stderr.isTTY);

/** Asks one thing at a time on stderr, and reads the replies from stdin. */
export class Prompter {
  private reader: Interface | undefined;
  private readonly typed: string[] = [];
  private ended = false;
  private wake = () => {};
  private turn: Promise<unknown> = Promise.resolve();
  private asking = false;
  /** The steps of the plan that is being asked about, and what the person makes of it as a whole. */
  private plan: { steps: PendingCall[]; verdict?: Promise<boolean | 'each' | undefined> } | undefined;
  private steer: ((line: string) => void) | undefined;

  /** The next line, or nothing at the end of input or once `signal` aborts. */
  async line(prompt: string, signal?: AbortSignal): Promise<string | undefined> {
    const reader = this.open();
    reader.setPrompt(prompt);
    if (process.stdin.isTTY && !this.ended) reader.prompt();
    const abort = () => this.wake();
    signal?.addEventListener('abort', abort);
    while (!this.typed.length && !this.ended && !signal?.aborted) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
    signal?.removeEventListener('abort', abort);
    return signal?.aborted ? undefined : this.typed.shift();
  }

  /** While `work` runs, what a person types in answer to no question goes to `steer`. Piped lines wait their turn. */
  async steering<T>(steer: (line: string) => void, work: () => Promise<T>): Promise<T> {
    if (atTerminal()) this.steer = steer;
    try {
      return await work();
    } finally {
      this.steer = undefined;
    }
  }

  /** An agent's `approve`. With no person at a terminal the run pauses, to be resumed later. */
  readonly approve = async (call: PendingCall, { signal }: { signal: AbortSignal }): Promise<Approval | Decision> => {
    // The person has just edited it.
    if (call.approved) return true;
    const verdict = call.step ? await this.review(call, signal) : 'each';
    return (verdict === 'each' ? await this.inTurn(signal, () => this.decide(call, signal)) : verdict) ?? 'pause';
  };

  /** The reply to a tool's question, or nothing if there is nobody to give one. A number picks a choice. */
  answer(
    { name, input, asker }: Pick<PendingCall, 'name' | 'input' | 'asker'>,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    if (name !== 'ask_user' && !asker) return Promise.resolve(undefined);
    return this.inTurn(signal, async () => {
      const choices = Array.isArray(input.choices) ? input.choices.map(String) : [];
      note([input.question, ...choices.map((choice, at) => `  ${at + 1}. ${choice}`)].join('\n'), 'yellow');
      let reply: string | undefined = '';
      while (reply === '') reply = (await this.line('Your reply: ', signal))?.trim();
      return reply === undefined || choices.includes(reply) ? reply : (choices[Number(reply) - 1] ?? reply);
    });
  }

  close(): void {
    this.reader?.close();
  }

  private inTurn<T>(signal: AbortSignal, ask: () => Promise<T>): Promise<T | undefined> {
    const asked = this.turn.then(async () => {
      if (!atTerminal() || signal.aborted) return undefined;
      // What was typed before the question is no answer to it.
      const ahead = this.typed.splice(0);
      this.asking = true;
      try {
        return await ask();
      } finally {
        this.asking = false;
        this.typed.unshift(...ahead);
      }
    });
    this.turn = asked;
    return asked;
  }

  /** A plan's steps are asked about one straight after another, so they are gathered until no more come. */
  private review(call: PendingCall, signal: AbortSignal) {
    this.plan ??= { steps: [] };
    const { plan } = this;
    plan.steps.push(call);
    plan.verdict ??= (async () => {
      for (let count = 0; count < plan.steps.length; await sleep(GATHER_MS)) count = plan.steps.length;
      this.plan = undefined;
      return this.inTurn(signal, () => this.decideAll(plan.steps, signal));
    })();
    return plan.verdict;
  }

  private async decideAll(steps: readonly PendingCall[], signal: AbortSignal): Promise<boolean | 'each' | undefined> {
    note(['The agent plans these writes, and has made none:', ...steps.map(stepLine)].join('\n'), 'yellow');
    while (true) {
      const reply = (await this.line('Make them? [y]es to all, [N]o, [e]ach in turn or [l]ater: ', signal))?.trim();
      if (reply === undefined || /^l(ater)?$/i.test(reply)) return undefined;
      if (/^e(ach)?$/i.test(reply)) return 'each';
      if (/^(y|yes|n|no|)$/i.test(reply)) return /^y/i.test(reply);
    }
  }

  private async decide({ name, input, why }: PendingCall, signal: AbortSignal): Promise<Decision | undefined> {
    if (why) note(why, 'yellow');
    note(`${visibleJson(name)} needs your approval to run with ${visibleJson(input, 2)}`, 'yellow');
    note('A reason may follow "no", and new arguments as JSON may follow "yes".', 'dim');
    while (true) {
      const reply = (await this.line('Run it? [y]es, [N]o or [l]ater: ', signal))?.trim();
      if (reply === undefined || /^l(ater)?$/i.test(reply)) return undefined;
      const [, word = '', rest] = /^(y|yes|n|no)\b[\s,:]*(.*)$/i.exec(reply || 'no') ?? [];
      if (/^n/i.test(word)) return rest ? { approved: false, reason: rest } : false;
      if (word && !rest) return true;
      const edited = rest?.startsWith('{') && readJson(rest);
      if (edited) return { approved: true, input: edited as JsonObject };
    }
  }

  private open(): Interface {
    this.reader ??= createInterface({
      input: process.stdin,
      output: process.stderr,
      terminal: atTerminal(),
    })
      .on('line', (line) => {
        if (!this.steer || this.asking || line.startsWith('/')) this.typed.push(line);
        else if (line.trim()) this.steer(line);
        this.wake();
      })
      .on('close', () => {
        this.ended = true;
        this.wake();
      })
      // While it edits a line, the terminal raises no signal itself.
      .on('SIGINT', () => process.emit('SIGINT', 'SIGINT'));
    return this.reader;
  }
}
