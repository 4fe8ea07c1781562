import { scriptedModel } from '@mull/testing';
import { describe, expect, it } from 'vitest';
import { chooseExamples, createAgent, defineStrategy, memoryJournal } from '../index.js';

const EXAMPLES = [
  { input: 'My invoice is wrong', answer: 'billing' },
  { input: 'The app crashes when it starts', answer: 'bug' },
  { input: 'Please refund my invoice', answer: 'billing' },
  { input: 'How do I export a report?', answer: 'question' },
];
const inputs = (chosen) => chosen.map(({ input }) => input);

describe('choosing examples', () => {
  it('gives the nearest last, through a typo', async () => {
    const chosen = await chooseExamples({ items: EXAMPLES, count: 2 }, 'wrong invioce');
    expect(chosen).toEqual([EXAMPLES[2], EXAMPLES[0]]);
  });

  it('counts those with a program apart', async () => {
    const items = [...EXAMPLES, { input: 'Add up the column', program: 'return 1' }];
    const chosen = await chooseExamples({ items, count: 1 }, 'My invoice');
    expect(chosen).toEqual([items[4], EXAMPLES[0]]);
  });

  it('spreads over the answers with perAnswer, and reads the words of an answer too', async () => {
    const options = { items: EXAMPLES, count: 3, perAnswer: 1 };
    const chosen = await chooseExamples(options, 'A refund of my invoice');
    expect(new Set(chosen.map(({ answer }) => answer)).size).toBe(3);
    expect(chosen.at(-1)).toEqual({ ...EXAMPLES[2], similarity: expect.any(Number) });
    expect((await chooseExamples(options, 'A bug!')).at(-1).answer).toBe('bug');
  });

  it('embeds the examples once, and again only after a failure', async () => {
    const batches = [];
    const embed = async (texts) => {
      if (batches.push(texts.length) === 1) throw new Error('Down.');
      return texts.map((text) => (/crash|kaputt/.test(text) ? [0, 9] : [1, 0]));
    };
    const agent = createAgent({
      model: scriptedModel(() => 'ok'),
      examples: { items: [...EXAMPLES], count: 1, embed },
    });
    expect((await agent.run('kaputt')).error.message).toBe('The examples could not be chosen: Down.');
    await agent.run('kaputt');
    await agent.run('kaputt');
    expect(agent.options.model.requests[0].instructions).toContain('crashes');
    expect(batches).toEqual([4, 4, 1, 1]);
  });

  it.each([
    [[{ input: 'a', output: 'b' }], 'examples[0] has no option "output"'],
    [[{ input: 'a' }], 'examples[0] has no answer'],
    [[{ answer: 'a' }], 'examples[0] has no input'],
    [{ items: EXAMPLES, count: 0 }, 'count is 0'],
  ])('refuses %j', (examples, message) => {
    expect(() => createAgent({ model: scriptedModel([]), examples })).toThrow(message);
  });
});

describe('a run with examples', () => {
  it('shows them after the instructions, and keeps them out of the conversation', async () => {
    const model = scriptedModel(() => 'billing');
    const result = await createAgent({ model, instructions: 'Sort it.', examples: EXAMPLES }).run('Wrong invoice');
    const [{ instructions, messages }] = model.requests;
    expect(instructions).toMatch(/^Sort it\.\n.*Task: "My invoice is wrong"\nAnswer: billing\n\n[^\n]+$/s);
    expect(JSON.stringify([messages, result])).not.toContain('refund');
  });

  it('gives a strategy the journaled choice, whatever the agent has since, and lets it show them itself', async () => {
    const strategy = defineStrategy({
      name: 'own',
      async reason(_task, context) {
        await context.model({ messages: context.messages, examples: false });
        return inputs(context.examples).join();
      },
    });
    const [model, journal] = [scriptedModel(() => 'ok'), memoryJournal()];
    const examples = { items: EXAMPLES, count: 1 };
    const { runId, answer } = await createAgent({ model, journal, strategy, examples }).run('It crashes');
    expect([answer, model.requests[0].instructions]).toEqual([EXAMPLES[1].input, undefined]);
    expect((await createAgent({ model, journal, strategy }).replay(runId)).answer).toBe(answer);
  });

  it("gives a peer its own, and not its caller's", async () => {
    const inner = scriptedModel(() => 'bug');
    const tools = [createAgent({ name: 'peer', model: inner, examples: [EXAMPLES[1]] }).asTool()];
    const model = scriptedModel([{ calls: [{ name: 'peer', input: { message: 'It broke' } }] }, 'done']);
    await createAgent({ model, tools, examples: [EXAMPLES[0]] }).run('Ask');
    expect(inner.requests[0].instructions).toContain('crashes');
    expect(inner.requests[0].instructions).not.toContain('invoice');
  });

  it.each(['bug', '"bug"', '{"value":"bug"}'])('reads the label in the reply %s', async (reply) => {
    const agent = createAgent({ model: scriptedModel(() => reply), output: { type: 'string', enum: ['bug'] } });
    expect((await agent.run('It broke')).output).toBe('bug');
  });
});
