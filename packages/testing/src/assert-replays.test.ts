import { createAgent, defineStrategy, defineTool, memoryJournal, textOf } from '@mull/core';
import { expect, test } from 'vitest';
import { assertReplays, scriptedModel } from './index.js';

const strategyOf = ({ prompt = 'Use', step = 'Looked.', suffix = '' } = {}) =>
  defineStrategy({
    name: 'mine',
    async reason(_task, context) {
      context.step({ type: 'plan', content: 'Look.' });
      const { content } = await context.tool({ name: 'lookup' });
      context.step({ type: 'action', content: step });
      return (await context.model(`${prompt} ${textOf(content)}`)).text + suffix;
    },
  });

/** A run that was paused and resumed, as `mull runs export` would write it. */
async function exported() {
  const [journal, events] = [memoryJournal(), []];
  const agent = createAgent({
    model: scriptedModel(['Rain.']),
    strategy: strategyOf(),
    tools: [defineTool({ name: 'lookup', confirm: true, execute: () => 'wet' })],
    approve: () => 'pause',
    journal,
    onEvent: (event) => events.push(event),
  });
  const { runId, pending } = await agent.run('Weather?');
  await agent.resume(runId, { approvals: { [pending[0].id]: true } });
  return { format: 'mull-run', version: 1, journal: await journal.read(runId), events };
}

test('replays a file, its text or its entries, with no model and no tool', async () => {
  const file = await exported();
  for (const run of [file, `\ufeff${JSON.stringify(file, null, 2).replaceAll('\n', '\r\n')}`, file.journal]) {
    expect(await assertReplays(run, { strategy: strategyOf() })).toMatchObject({ answer: 'Rain.', replayed: true });
  }
});

test.each([
  [{ prompt: 'Consider' }, /left its journal: after 1 results/],
  [{ step: 'Peeked.' }, 'replay.steps[1].content is "Peeked.", but should be "Looked."'],
  [{ suffix: '!' }, 'replay.answer is "Rain.!", but should be "Rain."'],
])('says where a strategy changed by %j goes otherwise', async (change, message) => {
  await expect(assertReplays(await exported(), { strategy: strategyOf(change) })).rejects.toThrow(message);
});

test('refuses what is not a whole run', async () => {
  const file = await exported();
  await expect(assertReplays('./run.json')).rejects.toThrow('not its path');
  await expect(assertReplays('null')).rejects.toThrow('no journal');
  await expect(assertReplays({ ...file, version: 2 })).rejects.toThrow('format 2');
  await expect(assertReplays(file.journal.slice(0, -1))).rejects.toThrow('no ending');
  await expect(assertReplays(file)).rejects.toThrow('used strategy "mine"');
});

test("with current, holds today's instructions, tools, peers and limits against the recording", async () => {
  const rules = 'Be kind. '.repeat(30);
  const build = ({
    instructions = `${rules}Use euros.`,
    description = 'Asks.',
    peerSays = 'File it.',
    limits = {},
  } = {}) => {
    const clerk = createAgent({ name: 'clerk', model: scriptedModel(['Filed.']), instructions: peerSays });
    const model = scriptedModel([{ calls: [{ name: 'clerk', input: { message: 'Go.' } }] }, 'Done.']);
    return { model, instructions, limits, tools: [clerk.asTool({ description })] };
  };
  const journal = memoryJournal();
  const run = journal.read((await createAgent({ ...build(), journal }).run('Go.')).runId);
  expect((await assertReplays(run, { ...build(), current: true })).answer).toBe('Done.');
  for (const [change, message] of [
    [{ instructions: `${rules}Use yen.` }, /agent.instructions is "….*Use yen.", but should be "….*Use euros."/],
    [{ description: 'Tells.' }, 'agent.tools.clerk.description is "Tells."'],
    [{ peerSays: 'Bin it.' }, 'clerk.instructions is "Bin it."'],
    [{ limits: { maxSteps: 1 } }, 'left its journal'],
  ]) {
    await assertReplays(run, build(change));
    await expect(assertReplays(run, { ...build(change), current: true })).rejects.toThrow(message);
  }
});
