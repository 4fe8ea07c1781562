import { createAgent, defineStrategy, defineTool, MullError, textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect } from 'vitest';
import { markupReaderFor } from '../src/model/reply.js';
import { checkValue } from '../src/tools/check-value.js';

// The source loads these from disk on first use, and fake timers would run every deadline out in the meantime.
await Promise.all([markupReaderFor({ messages: [] }), checkValue({}, null)]);

export const calls = (...list) => ({ calls: list.map(([name, input, id]) => ({ name, input, id })) });
export const strategyOf = (reason, rest = {}) => defineStrategy({ name: 'test', reason, ...rest });
export const failure = (code, retryAfterMs = 1) => new MullError(code, `It failed: ${code}.`, { retryAfterMs });
export const never = () => new Promise(() => {});
export const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const lastText = (request) => textOf(request.messages.at(-1).content);

/** A tool that keeps the input of each run in `ran`. */
export function spyTool(name, execute = () => 'ok', rest = {}) {
  const ran = [];
  const tool = defineTool({
    name,
    input: { type: 'object' },
    execute: (input, context) => {
      ran.push(input);
      return execute(input, context);
    },
    ...rest,
  });
  return { tool, ran };
}

/** An agent on a scripted model, with the events of all its runs. */
export function setUp(script, { capabilities, ...options } = {}) {
  const model = scriptedModel(script, { capabilities });
  const events = [];
  const agent = createAgent({ model, onEvent: (event) => events.push(event), ...options });
  return { agent, model, events, requests: model.requests, ofType: (type) => events.filter((e) => e.type === type) };
}

export const observations = (messages) =>
  messages.flatMap(({ content }) =>
    content.filter((part) => part.type === 'result').map((part) => textOf(part.content)),
  );

/** What a viewer shows: the deltas since the last discard. */
export const shown = (events) =>
  events.reduce((text, e) => (e.type === 'text.discard' ? '' : e.type === 'text.delta' ? text + e.text : text), '');

export function expectValidHistory(messages) {
  const ids = [];
  let open = [];
  for (const { role, content } of messages) {
    expect(content.length).toBeGreaterThan(0);
    const answered = content.filter((part) => part.type === 'result').map((part) => part.id);
    expect(answered).toEqual(open);
    expect(content.slice(0, open.length).map((part) => part.id)).toEqual(open);
    open = content.filter((part) => part.type === 'call').map((part) => part.id);
    if (open.length) expect(role).toBe('assistant');
    ids.push(...open);
  }
  expect(open).toEqual([]);
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids).not.toContain('');
}
