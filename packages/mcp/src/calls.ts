import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  type CallToolRequestOptions,
  type Client,
  type ElicitResult,
  isInputRequiredResult,
  type StandardSchemaV1,
} from '@modelcontextprotocol/client';
import type { Json, JsonObject, ToolContext } from '@mull/core';
import type { ListedTool, ToolResult } from './convert.js';
import { type Form, responseTo } from './elicitation.js';

/** A call's result, or a form for the user, with the state that the call needs to go on once it is filled in. */
export type Outcome = { result: ToolResult } | { form: Form; state: Json };

/** The longest timer. Core sets a call's deadline, in place of the client's 60 seconds. */
export const NEVER = 2 ** 31 - 1;
const MAX_ROUNDS = 20;
const ROUND_GAP_MS = 250;
const HOLD_MS = 3_600_000;

/** The client's own schemas would refuse a whole list for one unusual tool. */
export const asSent = <T>(): StandardSchemaV1<T> => ({
  '~standard': { version: 1, vendor: 'mull', validate: (value: unknown) => ({ value: value as T }) },
});

interface Round {
  requestState?: string;
  /** The forms that have no response yet, by the server's key. */
  forms: [string, Form][];
  inputResponses: Record<string, ElicitResult>;
}

/** From 2026-07-28, a server that needs input ends the request, and the call is sent again with the answers. */
export async function statelessCall(
  client: Client,
  { name, inputSchema }: ListedTool,
  input: JsonObject,
  { signal, progress, ask, reply }: ToolContext,
): Promise<Outcome> {
  // From the definition the client learns which arguments go in headers too.
  const toolDefinition = { name, inputSchema } as CallToolRequestOptions['toolDefinition'];
  const options = { signal, timeout: NEVER, onprogress: progress, allowInputRequired: true, toolDefinition };
  let round = reply?.state as Round | undefined;
  if (round) {
    const [[key, form], ...forms] = round.forms as [[string, Form], ...Round['forms']];
    round = { ...round, forms, inputResponses: { ...round.inputResponses, [key]: responseTo(form, reply?.value) } };
  }
  for (let count = 0; count < MAX_ROUNDS; count++) {
    const { forms = [], ...answers } = round ?? {};
    if (forms[0]) return { form: forms[0][1], state: round as unknown as Json };
    const result: unknown = await client.callTool({ name, arguments: input, ...answers }, options);
    if (!isInputRequiredResult(result)) return { result: result as ToolResult };
    const requests = Object.entries(result.inputRequests ?? {});
    // Only state came back, which is how a server says that it is still working.
    if (!requests.length) await sleep(ROUND_GAP_MS, undefined, { signal });
    round = { requestState: result.requestState, forms: [], inputResponses: {} };
    for (const [key, { method, params }] of requests) {
      if (method !== 'elicitation/create') throw new Error(`it asked for ${method}, which mull does not offer`);
      if (ask) round.forms.push([key, params as Form]);
      else round.inputResponses[key] = { action: 'cancel' };
    }
  }
  throw new Error(`it still wanted input after ${MAX_ROUNDS} rounds`);
}

interface OpenCall {
  result: Promise<Outcome>;
  controller: AbortController;
  /** Set while a run is waiting on the call. */
  caller?: { context: ToolContext; ask(form: Form): void };
  answer?(reply: unknown): void;
  expiry?: NodeJS.Timeout;
}

/** An older server asks while its call is open, so the call is kept open here while the run is paused. */
export class OpenCalls {
  private readonly calls = new Map<string, OpenCall>();

  constructor(private readonly client: Client) {}

  /** A form does not say which call it belongs to. With several under way it is cancelled, or the wrong user might see it. */
  async elicit(form: Form): Promise<ElicitResult> {
    const [call, other] = [...this.calls.values()].filter(({ caller }) => caller);
    if (!call?.caller?.context.ask || other) return { action: 'cancel' };
    const { caller } = call;
    call.caller = undefined;
    return new Promise((resolve) => {
      call.answer = (reply) => resolve(responseTo(form, reply));
      caller.ask(form);
    });
  }

  async call(name: string, input: JsonObject, context: ToolContext): Promise<Outcome> {
    const { signal, reply } = context;
    signal.throwIfAborted();
    const id = reply ? String(reply.state) : randomUUID();
    const call = reply ? this.calls.get(id) : this.begin(id, name, input);
    if (!call) throw new Error('the connection on which it asked its question has ended');
    clearTimeout(call.expiry);
    const asked = new Promise<Outcome>((resolve) => {
      call.caller = { context, ask: (form) => resolve({ form, state: id }) };
    });
    const abort = () => call.controller.abort(signal.reason);
    signal.addEventListener('abort', abort);
    call.answer?.(reply?.value);
    let outcome: Outcome | undefined;
    try {
      outcome = await Promise.race([call.result, asked]);
      return outcome;
    } finally {
      signal.removeEventListener('abort', abort);
      const giveUp = () => this.calls.delete(id) && call.controller.abort();
      if (outcome && 'form' in outcome) call.expiry = setTimeout(giveUp, HOLD_MS).unref();
      else this.calls.delete(id);
    }
  }

  private begin(id: string, name: string, input: JsonObject): OpenCall {
    const controller = new AbortController();
    const onprogress = (notice: unknown) => call.caller?.context.progress?.(notice);
    const request = { method: 'tools/call', params: { name, arguments: input } };
    const options = { signal: controller.signal, timeout: NEVER, onprogress };
    const result = this.client.request(request, asSent<ToolResult>(), options).then((result) => ({ result }));
    const call: OpenCall = { result, controller };
    this.calls.set(id, call);
    return call;
  }
}
