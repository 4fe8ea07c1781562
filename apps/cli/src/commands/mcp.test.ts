import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { expect, onTestFinished, test } from 'vitest';
import { BIN, folder, mull } from '../../test/mull.js';
import { calling, project } from '../../test/project.js';

async function connect(dir, mode, person?) {
  const capabilities = person ? { elicitation: {} } : {};
  const client = new Client({ name: 'test', version: '1' }, { capabilities, versionNegotiation: { mode } });
  if (person) client.setRequestHandler('elicitation/create', person);
  const args = [BIN, 'mcp', join(dir, 'SOUL.yaml')];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, cwd: folder({}) }));
  onTestFinished(() => client.close());
  return client.callTool({ name: 'clerk', arguments: { message: 'Pay.' } });
}

test.each(['legacy', { pin: '2026-07-28' }])('serves an agent over stdio, and asks for approval (%j)', async (mode) => {
  const { dir, paid } = await project(calling('pay', { sum: 5 }));
  const { content } = await connect(dir, mode, () => ({ action: 'accept', content: { approve: true } }));
  expect([content, paid()]).toEqual([[{ type: 'text', text: 'paid' }], [{ sum: 5 }]]);
});

test('with no elicitation, the result gives the command that goes on', async () => {
  const { dir, paid, cli } = await project(calling('pay', { sum: 5 }));
  const { content } = await connect(dir, 'legacy');
  const [, runId, store] = /mull resume (\w+) --store (".*")`/.exec(content[0].text);
  expect(paid()).toEqual([]);
  await cli(['resume', runId, '--store', JSON.parse(store), '--approve', 'all']);
  expect(paid()).toEqual([{ sum: 5 }]);
});

test('ends with its input, and prints nothing of its own', async () => {
  const { cli } = await project(() => 'Hello.');
  expect(await cli(['mcp'], { input: '' })).toMatchObject({ code: 0, stdout: '' });
  expect(await cli(['mcp', 'none.yaml'], { input: '' })).toMatchObject({ code: 2, stdout: '' });
});

test("login connects to one of the project's servers", async () => {
  const { dir } = await project(() => 'Hello.');
  const desk = { command: process.execPath, args: [BIN, 'mcp', join(dir, 'SOUL.yaml')] };
  const other = folder({ 'mull.config.json': { mcpServers: { desk } } });
  expect(await mull(other, ['login', 'desk'])).toMatchObject({ code: 0, stderr: expect.stringContaining('Connected') });
  expect(await mull(other, ['login', 'dsk'])).toMatchObject({ code: 2, stderr: expect.stringContaining('"desk"') });
});
