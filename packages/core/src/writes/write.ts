import type { JsonObject } from '../contracts/message.js';
import type { Change, ToolInfo } from '../contracts/tool.js';
import type { Observation } from '../journal/observation.js';
import { preview, textOf } from '../parts.js';
import { WRITE_PROMPTS } from './prompts.js';
import { canonical } from './same-write.js';

const READING_VERB =
  /(^|__|\.)(get|list|read|search|find|look|lookup|fetch|query|view|show|describe|count|calc|calculate|calculator|compute|convert)(?![a-z])/;
/** The name of a tool whose call is in an old record that does not say which it was. */
export const UNNAMED = 'an unrecorded tool';
const MAX_LISTED = 40;
const MAX_QUOTED_CHARS = 300;

/** One call of a tool that is not `readOnly`, or of a read that takes a person's time. */
export class Write {
  /** Nothing until it has ended, nor afterwards if it never reached the tool or a person. */
  status: Change['status'] | undefined;
  seen: Observation | undefined;
  /** How many model calls the run had made when it ended. */
  turn = 0;
  /** The ids that it has had in conversations. */
  readonly ids: string[] = [];
  /** Its place in a plan, if it has only been held. */
  held: number | undefined;
  /** It has been asked for, and has not ended. */
  open = false;
  private waiters: (() => void)[] | undefined;
  private spelled: { args: unknown; key: string } | undefined;

  constructor(
    readonly tool: Pick<ToolInfo, 'name'> & Partial<ToolInfo>,
    readonly asked: JsonObject,
  ) {}

  get name(): string {
    return this.tool.name;
  }

  /** What the tool was given, which a person or middleware may have changed. */
  get input(): JsonObject {
    return this.seen?.input ?? this.asked;
  }

  get args(): unknown {
    return this.spell().args;
  }

  /** Equal for two calls that ask for the same thing. */
  get key(): string {
    return this.spell().key;
  }

  get declared(): boolean {
    return this.tool.readOnly === false;
  }

  /** Many programs mark no tool. Refusing a later attempt its look-ups would cost them their answers. */
  get looksLikeRead(): boolean {
    return this.tool.readOnly ?? READING_VERB.test(this.name);
  }

  /** An unmarked tool that is probably safe to call again. It is listed, but never stands in another call's way. */
  get harmless(): boolean {
    return !this.declared && (!!this.tool.idempotent || !!this.tool.pollable || this.looksLikeRead);
  }

  /** It has taken effect, or may have. */
  get acted(): boolean {
    return this.status === 'done' || this.status === 'unknown';
  }

  get change(): Change {
    return { name: this.name, input: this.input, status: this.status as Change['status'] };
  }

  end(seen: Observation, turn = 0): this {
    Object.assign(this, {
      seen,
      turn,
      status: this.tool.readOnly && !seen.isError ? 'done' : seen.status,
      open: false,
    });
    for (const wake of this.waiters?.splice(0) ?? []) wake();
    return this;
  }

  ended(): Promise<void> | undefined {
    this.waiters ??= [];
    return this.open ? new Promise((wake) => this.waiters?.push(wake)) : undefined;
  }

  private spell() {
    if (this.spelled) return this.spelled;
    const args = canonical(this.asked, this.tool.input ?? {});
    this.spelled = { args, key: JSON.stringify([this.name, args]) };
    return this.spelled;
  }
}

export const quoted = (value: unknown) => preview(JSON.stringify(value), MAX_QUOTED_CHARS);

/** The latest writes that have ended, a line each, for a model. */
export function listWrites(writes: Iterable<Write>): string[] {
  const ended = [...writes].filter(({ status, looksLikeRead }) => status && !looksLikeRead);
  const lines = ended
    .slice(-MAX_LISTED)
    .map(({ change, seen }) => WRITE_PROMPTS.change(change, quoted(change.input), quoted(textOf(seen?.content ?? []))));
  return ended.length > MAX_LISTED ? [WRITE_PROMPTS.more(ended.length - MAX_LISTED), ...lines] : lines;
}
