// Samples that are wrong on purpose, to show that each check can fail.
import { once } from 'node:events';
import { createServer } from 'node:net';
import { afterAll, expect, it } from 'vitest';
import { sampleProject } from './sample-project.js';

let connections = 0;
const stranger = createServer((socket) => {
  connections++;
  socket.destroy();
});
await once(stranger.listen(0, '127.0.0.1'), 'listening');
const { port } = stranger.address();

const project = await sampleProject([
  'export const twice = (n) => n * 2;',
  `import { connect } from 'node:net'; try { connect(${port}, '127.0.0.1').on('error', () => {}); } catch {}`,
  `if ((await (await fetch('http://127.0.0.1:${port}/')).text()) !== 'A page.') throw new Error('Not the mock.');`,
  `import { createAgent, defineStrategy } from '@mull/core';
   import { local } from '@mull/provider-local';
   const strategy = defineStrategy({ name: 'broken', reason: () => Promise.reject(new Error('Oops.')) });
   await createAgent({ model: local(), strategy }).run('Hello');`,
]);
afterAll(() => {
  project.close();
  stranger.close();
});

it('finds a type error, in its own sample only', () => {
  expect([project.typeErrors(0), project.typeErrors(1)]).toEqual([expect.stringContaining('TS7006'), '']);
});

it('refuses a connection before it is made, and sends fetch to the mock', async () => {
  expect(await project.run(1)).toContain(`Refused a connection to 127.0.0.1:${port}`);
  expect(await project.run(2)).toBe('');
  expect(connections).toBe(0);
});

it('fails a sample whose run fails', async () => {
  expect(await project.run(3)).toMatch(/A run failed: .*Oops/);
});
