import { afterAll, beforeAll, expect, it } from 'vitest';
import { codeBlocks } from '../../scripts/markdown.mjs';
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

it.concurrent.for(SAMPLES.map(({ name }, at) => [name, at]))('%s compiles and runs', async ([, at]) => {
  expect(project.typeErrors(at)).toBe('');
  expect(await project.run(at)).toBe('');
});
