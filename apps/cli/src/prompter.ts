import { createInterface, type Interface } from 'node:readline';
import type { Approval, PendingCall } from '@mull/core';
import { note, visibleJson } from './terminal.js';

/** Asks one thing at a time on stderr, and reads the replies from stdin. */
export class Prompter {
  private reader: Interface | undefined;
  private readonly typed: string[] = [];
  private ended = false;
  private wake = () => {};
  private turn: Promise<unknown> = Promise.resolve();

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

  /** An agent's `approve`. With no person at a terminal the run pauses, to be resumed later. */
  readonly approve = (call: PendingCall, { signal }: { signal: AbortSignal }): Approval | Promise<Approval> => {
    if (!process.stdin.isTTY || !process.stderr.isTTY) return 'pause';
    const asked = this.turn.then(() => this.ask(call, signal));
    this.turn = asked;
    return asked;
  };

  close(): void {
    this.reader?.close();
  }

  private async ask({ name, input }: PendingCall, signal: AbortSignal): Promise<Approval> {
    if (signal.aborted) return 'pause';
    note(`${visibleJson(name)} needs your approval to run with ${visibleJson(input, 2)}`, 'yellow');
    // What was typed before the question is no answer to it.
    const ahead = this.typed.splice(0);
    try {
      while (true) {
        const reply = (await this.line('Run it? [y]es, [N]o or [l]ater: ', signal))?.trim().toLowerCase();
        if (reply === undefined || /^l(ater)?$/.test(reply)) return 'pause';
        if (/^(y|yes|n|no|)$/.test(reply)) return reply.startsWith('y');
      }
    } finally {
      this.typed.unshift(...ahead);
    }
  }

  private open(): Interface {
    this.reader ??= createInterface({
      input: process.stdin,
      output: process.stderr,
      terminal: Boolean(process.stdin.isTTY && process.stderr.isTTY),
    })
      .on('line', (line) => {
        this.typed.push(line);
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
