import { createAgent, memoryJournal } from '@mull/core';
import { bestOf } from '@mull/strategy-best-of';
import { code } from '@mull/strategy-code';
import { react } from '@mull/strategy-react';
import { scriptedModel } from '@mull/testing';
import { describe, expect, test } from 'vitest';

const INVOICES = Array.from({ length: 30 }, (_, at) => `invoice-${at + 1}.pdf`);
const PROGRAM = `\`\`\`js
const files = await list_inbox();
for (const file of files) {
  const moved = await move_file({ file, to: "filed" });
  if (!moved.ok) throw new Error(file);
}
return \`Filed \${files.length}.\`;
\`\`\``;

/** Writes a program if it is given no tools, and otherwise moves one file a turn. It owns up to any error it is shown. */
function clerk({ messages, tools }) {
  if (JSON.stringify(messages.at(-1)).includes('is locked')) return 'One is locked, so I stopped.';
  if (!tools.length) return PROGRAM;
  const turn = messages.flatMap(({ content }) => content).filter(({ type }) => type === 'result').length;
  if (turn > INVOICES.length) return 'Filed 30.';
  return {
    calls: [turn ? { name: 'move_file', input: { file: INVOICES[turn - 1], to: 'filed' } } : { name: 'list_inbox' }],
  };
}

describe.each([
  ['code', code()],
  ['react', react()],
  ['best-of over code', bestOf({ attempts: [code()] })],
  ['best-of over react and code', bestOf({ attempts: [react(), code()] })],
])('30 invoices under review, with %s', (_, strategy) => {
  async function file(locked) {
    const filed = [];
    const move = ({ file }) =>
      file === locked ? Promise.reject(new Error(`${file} is locked.`)) : { ok: filed.push(file) };
    const tools = [
      { name: 'list_inbox', readOnly: true, execute: () => INVOICES.filter((file) => !filed.includes(file)) },
      { name: 'move_file', readOnly: false, input: { type: 'object' }, execute: move },
    ];
    const options = {
      strategy,
      tools,
      review: true,
      journal: memoryJournal(),
      limits: { maxSteps: 40 },
    };
    const agent = createAgent({ model: scriptedModel(clerk), ...options });
    const { runId, pending } = await agent.run('File the invoices.');
    expect([pending.map(({ input }) => input.file), filed]).toEqual([INVOICES, []]);
    const result = await agent.resume(runId, { approvals: Object.fromEntries(pending.map(({ id }) => [id, true])) });
    return { ...result, filed, receipt: result.changes.map(({ input, status }) => `${input.file} ${status}`) };
  }

  test('take one approval', async () => {
    const receipt = INVOICES.map((file) => `${file} done`);
    expect(await file()).toMatchObject({
      status: 'completed',
      answer: 'Filed 30.',
      confident: true,
      filed: INVOICES,
      receipt,
    });
  });

  test('give a true receipt after a failure half way', async () => {
    expect(await file(INVOICES[15])).toMatchObject({
      status: 'completed',
      answer: 'One is locked, so I stopped.',
      confident: false,
      filed: INVOICES.slice(0, 15),
      receipt: INVOICES.map((file, at) => `${file} ${at < 15 ? 'done' : at > 15 ? 'skipped' : 'failed'}`),
    });
  });
});
