import type { CallPart, ResultPart } from '../contracts/message.js';
import { digest, hash } from '../hash.js';
import { THINK_TOOL } from './prompts.js';

const LONGEST_CYCLE = 4;
const CYCLE_REPEATS = 3;
/** Failed rounds among the last eight. */
const ERRORS = { warn: 4, end: 8 };
const THOUGHTS = { warn: 6, end: 8 };

export interface Exchange {
  call: CallPart;
  result: ResultPart;
}

export interface Loop {
  kind: 'repeat' | 'errors' | 'reasoning';
  /** Otherwise the model is only warned. */
  fatal: boolean;
}

function signature({ call, result }: Exchange): string {
  const seen = result.content.map((part) => (part.type === 'text' ? part.text : (part.data ?? part.url))).join();
  return `${call.name} ${digest(call.input)} ${hash(seen)}`;
}

/** Watches the rounds of one run. A result that changes is progress, however often the call repeats. */
export class LoopDetector {
  private readonly rounds: string[] = [];
  private readonly seen = new Set<string>();
  private failures: boolean[] = [];
  private thoughts = 0;

  constructor(private readonly pollable: ReadonlySet<string>) {}

  check(round: readonly Exchange[]): Loop | undefined {
    const actions = round.filter(({ call }) => call.name !== THINK_TOOL);
    if (!actions.length) {
      const warned = this.thoughts >= THOUGHTS.warn;
      this.thoughts += round.length;
      return this.thoughts < THOUGHTS.warn
        ? undefined
        : { kind: 'reasoning', fatal: warned && this.thoughts >= THOUGHTS.end };
    }
    this.thoughts = 0;
    const watched = actions.filter(({ call }) => !this.pollable.has(call.name));
    if (!watched.length) return undefined;
    const failed = actions.every(({ result }) => result.isError);
    this.failures = [...this.failures.slice(1 - ERRORS.end), failed];
    const errors = failed ? this.failures.filter(Boolean).length : 0;

    const current = watched.map(signature).sort().join('\n');
    this.rounds.push(current);
    if (this.rounds.length > LONGEST_CYCLE * CYCLE_REPEATS) this.rounds.shift();
    const repeated = this.seen.has(current);
    this.seen.add(current);
    if (repeated && this.cycling()) return { kind: 'repeat', fatal: true };
    if (errors >= ERRORS.warn) return { kind: 'errors', fatal: errors >= ERRORS.end };
    return repeated ? { kind: 'repeat', fatal: false } : undefined;
  }

  private cycling(): boolean {
    for (let length = 1; length <= LONGEST_CYCLE; length++) {
      const tail = this.rounds.slice(-length * CYCLE_REPEATS);
      if (tail.length === length * CYCLE_REPEATS && tail.every((round, at) => round === tail[at % length])) return true;
    }
    return false;
  }
}
