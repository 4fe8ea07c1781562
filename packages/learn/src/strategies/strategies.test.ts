import { createAgent } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { describe, expect, it } from 'vitest';
import { sorter, tickets } from '../../test/tickets.js';
import { classify, extract } from '../index.js';
import { inferFields } from '../infer-fields.js';
import { tuneLabels } from '../tune-labels.js';

describe('classify', () => {
  const items = tickets(60).map(({ input, expected }) => ({ input, answer: expected }));
  const run = (model, task, options) =>
    createAgent({ model, strategy: classify(options), examples: { items, count: 4, perAnswer: 2 } }).run(task);

  it('holds the model to the nearest labels, and answers with the label alone', async () => {
    const model = sorter();
    const { answer, messages } = await run(model, 'A crash, and then my password');
    expect(model.requests[0].output.properties.label.enum.toSorted()).toEqual(['tier1', 'tier2']);
    expect(answer).toBe('tier1');
    expect(JSON.stringify(messages)).not.toContain('Ticket');
  });

  it('skips the model only where one label is far the nearest', async () => {
    const model = sorter();
    expect((await run(model, 'My invoice', { minLead: 2 })).answer).toBe('finance');
    expect(model.requests).toHaveLength(0);
    await run(model, 'An invoice crash', { minLead: 2 });
    expect(model.requests).toHaveLength(1);
  });

  it('is tuned to trust the nearest label only if wording predicts it', async () => {
    expect((await tuneLabels(items)).minLead).toBeGreaterThan(1);
    const shuffled = items.map(({ input }, at) => ({ input, answer: `label ${(at * at) % 7}` }));
    expect((await tuneLabels(shuffled)).minLead).toBeUndefined();
  });
});

describe('extract', () => {
  const examples = Array.from({ length: 8 }, (_, at) => ({
    input: `A table at ${at} pm`,
    answer: { kind: at % 2 ? 'new' : 'change', ...(at && { time: `${at} pm` }) },
  }));
  const run = (replies) => {
    const model = scriptedModel(replies);
    const agent = createAgent({ model, examples, strategy: extract({ fields: inferFields(examples) }) });
    return agent.run('Come at 9 pm').then(({ answer }) => [answer, model.requests.map(({ output }) => !!output)]);
  };

  it('drops a field that is unknown, or that the text does not give', async () => {
    expect(await run(['{"kind":"new","time":"3 pm","mood":"glad"}'])).toEqual(['{"kind":"new"}', [false]]);
    expect(await run(['{"time":"9 pm.","kind":"new"}'])).toEqual(['{"kind":"new","time":"9 pm"}', [false]]);
  });

  it('asks again, under the schema, after a reply that does not fit it', async () => {
    expect(await run(['{"kind":"visit"}', '{"kind":"new"}'])).toEqual(['{"kind":"new"}', [false, true]]);
  });
});
