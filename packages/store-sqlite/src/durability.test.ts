import { createAgent, defineTool } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import Sqlite from 'libsql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { open } from '../test/kit.js';

test('the commit before a tool runs waits for the disk, and the others do not', async () => {
  const { journal } = open();
  const exec = vi.spyOn(Sqlite.prototype, 'exec');
  onTestFinished(() => exec.mockRestore());
  const level = () => exec.mock.calls.findLast(([sql]) => sql.startsWith('PRAGMA synchronous'))?.[0];
  const tools = [defineTool({ name: 'pay', execute: level })];
  const model = scriptedModel([{ calls: [{ name: 'pay' }] }, 'Paid.']);
  const { messages } = await createAgent({ model, tools, journal }).run('Pay.');
  expect([JSON.stringify(messages), level()]).toEqual([
    expect.stringContaining('FULL'),
    expect.stringContaining('NORMAL'),
  ]);
});
