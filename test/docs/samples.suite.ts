import { spawnSync } from 'node:child_process';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { codeBlocks } from '../../scripts/markdown.mjs';
import { startServer } from '../temporal/processes.mjs';
import { PAGES } from './pages.js';
import { sampleProject } from './sample-project.js';

const SAMPLES = PAGES.flatMap(({ path, text }) =>
  codeBlocks(text)
    .filter(({ language }) => /^(ts|typescript)$/.test(language))
    .map(({ code, line }) => ({ name: `${path}:${line}`, code })),
);

let project;
beforeAll(async () => {
  project = await sampleProject(SAMPLES.map(({ code }) => code));
});
afterAll(() => project?.close());

it.concurrent.for(SAMPLES.map(({ name }, at) => [name, at]))('%s compiles and runs', async ([, at], { skip }) => {
  expect(project.typeErrors(at)).toBe('');
  // No mock stands in for Temporal, so such a sample gets a real server of its own.
  const needsTemporal = SAMPLES[at].code.includes("'@mull/temporal'");
  skip(needsTemporal && !process.env.CI && !!spawnSync('temporal', ['--version']).error, 'no `temporal` on PATH');
  const temporal = needsTemporal ? await startServer() : undefined;
  try {
    expect(await project.run(at, temporal && { DOCS_TEMPORAL_PORT: temporal.address.split(':')[1] })).toBe('');
  } finally {
    await temporal?.stop();
  }
});
