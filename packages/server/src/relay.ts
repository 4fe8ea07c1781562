import { randomUUID } from 'node:crypto';
import type { Json } from '@mull/core';
import type { RunStore } from '@mull/store';
import { type Code, refuse } from './http-error.js';
import type { Command, LiveRun } from './live-run.js';

const ANSWER_MS = 5000;
const CHECK_MS = 250;

type Ask = { ask: string; run: string; command: Command };
type Reply = { reply: string; obeyed?: boolean; error?: { code: Code; message: string } };

/** Takes a command to the instance that is running a run, through the store, and brings back what came of it. */
export class Relay {
  readonly close: () => void;
  private readonly asked = new Map<string, (reply: Reply) => void>();

  constructor(
    private readonly store: RunStore,
    private readonly live: ReadonlyMap<string, LiveRun>,
    log: (line: string) => void,
  ) {
    this.close = store.listen((json) => {
      const message = json as Ask & Reply;
      if (message?.reply) this.asked.get(message.reply)?.(message);
      else if (message?.ask) this.answer(message).catch((error) => log(`run ${message.run}: ${error.message}`));
    });
  }

  /** False if the run is not running, and the command did nothing. */
  async send(run: string, command: Command): Promise<boolean> {
    const here = this.live.get(run);
    if (here) return here.obey(command);
    const running = async () => (await this.store.runs.get(run))?.status === 'running';
    if (!(await running())) return false;

    const ask = randomUUID();
    let [reply, wake] = [undefined as Reply | undefined, () => {}];
    this.asked.set(ask, (given) => {
      reply = given;
      wake();
    });
    try {
      await this.store.broadcast({ ask, run, command } satisfies Ask as Json);
      // A run that obeys and then ends is seen to have ended before its reply comes, so that gets a last wait.
      for (let waits = ANSWER_MS / CHECK_MS, ended = 0; !reply && waits > 0; waits--) {
        await new Promise<void>((resolve) => {
          wake = resolve;
          setTimeout(resolve, CHECK_MS);
        });
        if (!reply && !(await running()) && ++ended > 3 && !reply) return false;
      }
    } finally {
      this.asked.delete(ask);
    }
    if (!reply)
      throw refuse(
        'conflict',
        `Run ${run} is in a process that has not answered: \`mull run\` never does, and a busy server may yet obey.`,
      );
    if (reply.error) throw refuse(reply.error.code, reply.error.message);
    return !!reply.obeyed;
  }

  private async answer({ ask, run, command }: Ask): Promise<void> {
    const outcome = await this.live
      .get(run)
      ?.obey(command)
      .then(
        (obeyed) => ({ obeyed }),
        ({ code, message }) => ({ error: { code, message } }),
      );
    if (outcome) await this.store.broadcast({ reply: ask, ...outcome } satisfies Reply);
  }
}
