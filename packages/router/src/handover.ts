import { type Message, type Strategy, type TextPart, textOf } from '@mull/core';
import { CallLedger, intercept } from '@mull/core/strategy';
import type { RoutePrompts } from './prompts.js';

const text = (line: string): TextPart => ({ type: 'text', text: line });

/** The tool calls of one run's reasoning path, so that its fallback repeats none. */
export class Handover {
  private readonly ledger = new CallLedger();

  constructor(private readonly prompts: RoutePrompts) {}

  get isEmpty(): boolean {
    return !this.ledger.entries.length;
  }

  /** The strategy, with its calls written down. */
  recording<C>(strategy: Strategy<C>): Strategy<C> {
    return intercept(strategy, (context) => ({ tool: (call) => this.ledger.record(call, context) }));
  }

  /** The strategy, with each call that was written down answered from the ledger, however often it is made. */
  reusing<C>(strategy: Strategy<C>): Strategy<C> {
    const { ledger, prompts } = this;
    return intercept(strategy, (context) => ({
      tool(call) {
        const pollable = context.tools.find(({ name }) => name === call.name)?.pollable;
        const entry = call.problem || pollable ? undefined : ledger.find(call, context).at(-1);
        if (!entry) return context.tool(call);
        const reused = ledger.reuse(entry, call, context, prompts.unknown);
        // A call with no id comes from code, such as a plan's step, which may parse the result.
        return call.id
          ? reused.then((result) => ({ ...result, content: [...result.content, text(prompts.reused)] }))
          : reused;
      },
    }));
  }

  /** A line for each call that a conversation does not show, such as those of a plan or a sub-run. */
  missingFrom(messages: readonly Message[]): TextPart[] {
    const shown = JSON.stringify(messages);
    const shows = (line = '') => shown.includes(JSON.stringify(line).slice(1, -1));
    return this.ledger.latest.flatMap(({ call: { name, input = {} }, result }) => {
      const said = result ? textOf(result.content) : this.prompts.unknown;
      if (shows(name) && shows(said.split(/[\r\n]/, 1)[0])) return [];
      return text(`Result of ${name} with ${JSON.stringify(input)}: ${JSON.stringify(said)}`);
    });
  }
}
