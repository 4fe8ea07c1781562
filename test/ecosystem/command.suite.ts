import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it } from 'vitest';
import { findPackages, typedEntries } from '../../scripts/packages.mjs';
import { ANSWER, calculatingModel, QUESTION } from './calculating-model.js';
import { expectStudio, MULL, startServing, writeAgent } from './mull-command.js';
import { emptyProject, projectWith } from './outside.js';
import { attempt, sh } from './shell.js';

const REFLEXION = { reasoning: { strategy: 'reflexion', options: { tries: 2 } } };

let app;
beforeAll(async () => {
  app = await projectWith(['cli', 'reflexion', 'otel', 'provider-ai-sdk'], ['ai@7']);
  writeFileSync(join(app, 'mull.config.json'), '{ "plugins": ["mull-strategy-reflexion"] }');
});

it('imports each installed package, which prints nothing and adds no global', async () => {
  const imports = findPackages()
    .filter(({ manifest }) => existsSync(join(app, 'node_modules', manifest.name)))
    .flatMap((each) => typedEntries(each).map(({ subpath }) => each.manifest.name + subpath.slice(1)));
  expect(imports).toContain('@mull/agent-file');
  const program = `const before = Object.keys(globalThis);
    for (const name of ${JSON.stringify(imports)}) await import(name);
    console.log(Object.keys(globalThis).filter((key) => !before.includes(key) && !key.startsWith('__zod')));`;
  writeFileSync(join(app, 'import-all.mjs'), program);
  expect(await attempt(app, 'node import-all.mjs')).toEqual({ code: 0, stdout: '[]', stderr: '' });
});

it('runs an agent file', async () => {
  writeAgent(app, await calculatingModel());
  expect(await sh(app, `${MULL} run SOUL.yaml "${QUESTION}"`)).toBe(ANSWER);
});

it("stands in for the AI SDK's agent, through an approval", async () => {
  const { baseURL } = await calculatingModel();
  expect(await sh(app, `node ai-sdk-agent.mjs ${baseURL} "${QUESTION}"`)).toBe(ANSWER);
});

it('serves an agent file with a skill to an MCP client', async () => {
  const model = await calculatingModel();
  writeAgent(app, model, { skills: ['sums'] });
  mkdirSync(join(app, 'skills/sums'), { recursive: true });
  writeFileSync(join(app, 'skills/sums/SKILL.md'), '---\nname: sums\ndescription: Use for products.\n---\nMultiply.');
  expect(await sh(app, `node mcp-client.mjs ${MULL} "${QUESTION}"`)).toBe(ANSWER);
  expect(JSON.stringify(model.requests[0])).toContain('sums: Use for products.');
});

it('streams a third-party strategy that a file names, and serves the studio', async () => {
  writeAgent(app, await calculatingModel(), REFLEXION);
  const { url, token } = await startServing(app);
  const response = await fetch(`${url}/api/v1/chat/stream`, {
    method: 'POST',
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ agent_id: 'sums', text: QUESTION }),
  });
  const events = [...(await response.text()).matchAll(/^data: (.+)/gm)].map(([, data]) => JSON.parse(data));
  const deltas = events.filter(({ type }) => type === 'text.delta').map(({ text }) => text);
  expect(events).toContainEqual(expect.objectContaining({ type: 'reasoning.start', strategy: 'reflexion' }));
  // The text comes as it is written, before the critique, and not only at the end.
  const critique = events.findIndex(({ step }) => step?.type === 'reflection');
  expect(events.findIndex(({ type }) => type === 'text.delta')).toBeLessThan(critique);
  expect(deltas.join('')).toBe(ANSWER);
  await expectStudio(url);
});

it('resumes that strategy in another process, and repeats no model call', async () => {
  const model = await calculatingModel();
  writeAgent(app, model, { ...REFLEXION, confirm_tools: ['calculator'] });
  const paused = JSON.parse((await attempt(app, `${MULL} run SOUL.yaml "${QUESTION}" --json`)).stdout);
  expect([paused.status, model.requests.length]).toEqual(['paused', 1]);

  const { answer, trace } = JSON.parse(await sh(app, `${MULL} resume ${paused.runId} --approve all --json`));
  expect([answer, model.requests.length]).toEqual([ANSWER, 3]);
  expect(trace.steps).toContainEqual(expect.objectContaining({ type: 'reflection', content: 'Nothing to mend.' }));
});

it('scaffolds a strategy package whose tests pass', async () => {
  const author = emptyProject();
  await sh(author, `${join(app, MULL)} init strategy second-look && cp .npmrc second-look`);
  const report = await sh(join(author, 'second-look'), 'npm install && npm test');
  expect(Number(/ pass (\d+)/.exec(report)?.[1])).toBeGreaterThan(5);
});
