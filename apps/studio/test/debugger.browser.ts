import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { local } from '../../../packages/provider-local/dist/index.js';
import { mull, start } from '../../cli/test/mull.js';
import { gate, openStudio, texts } from './studio.js';
import { only, UMBRELLA } from './team.js';

const side = (page, name) => page.getByRole('region', { name, exact: true });

test('a request shows what is new, and a fork with an edited result asks before its tools', async () => {
  const { page, ask, follow, tab, button, model, api } = await openStudio({
    reply: ({ results }) => (results.length === 2 && results[0] === 'Sunny' ? 'Leave it at home.' : undefined),
  });
  await ask(UMBRELLA, 'concierge');
  await follow('Inspect');
  const [{ id }] = (await api('GET', '/runs')).runs;
  const before = await api('GET', `/runs/${id}/export`);
  await tab('Requests');
  await button(/^Model call 3/).click();
  const blocks = () => texts(page.locator('.block h3'));
  await blocks().toEqual(['4. assistant new', '5. user new', 'Settings ', 'Reply ']);
  await page.getByText('100 tokens in · 10 out · $0.00045').waitFor();
  await page.getByLabel('Show all').check();
  await blocks().toEqual(expect.arrayContaining(['Instructions ', 'Tools ', '1. user ']));

  await button(/^Tool weather.*Oslo/).click();
  await button('Fork from here').click();
  await page.getByLabel("This call's result").fill('Sunny');
  await button('Run the fork').click();
  await button('Approve').click();
  await texts(side(page, 'This fork').locator('.answer')).toEqual(['Leave it at home.']);
  await side(page, 'Original').getByText('Take one to Oslo').waitFor();
  expect(model.requests.slice(3).map(({ results }) => results.length)).toEqual([1, 2]);
  expect(await page.locator('.figures').textContent()).toContain('330 (110 from the record)');
  expect(await api('GET', `/runs/${id}/export`)).toEqual(before);
});

test('an earlier message is reworded in a fork', async () => {
  const { page, ask, answered, tab, button } = await openStudio({
    reply: ({ text }) => `Hello, ${/I am (\w+)/.exec(text)[1]}.`,
  });
  await ask('I am Ann.', 'concierge');
  await answered('Ann');
  await ask('Who am I?');
  await page.getByRole('link', { name: 'Inspect' }).nth(1).click();
  await tab('Requests');
  await button('Fork from here').click();
  await page.getByText('Earlier messages').click();
  await page.getByRole('textbox', { name: '1. user' }).fill('I am Bo.');
  await button('Run the fork').click();
  await texts(page.locator('.pair .answer')).toEqual(['Hello, Ann.', 'Hello, Bo.']);
});

test('what compaction changed is marked', async () => {
  const { page, ask, follow, tab, button } = await openStudio({
    files: only({ reader: { plugin_tools: ['weather'], compaction: { max_tokens: 2000 } } }),
    reply: ({ body, text }) =>
      !body.tools || text.includes('All far.')
        ? 'All far.'
        : { calls: [['weather', { city: `${body.messages.length} far away`.repeat(150) }]] },
  });
  await ask('Read on.', 'reader');
  await follow('Inspect');
  await tab('Requests');
  await button(/^Model call/)
    .last()
    .click();
  await page.locator('.block').filter({ hasText: 'compacted' }).filter({ hasText: 'All far.' }).waitFor();
});

test('a run is kept as a test that passes, and is forked by the command too', async () => {
  const { page, ask, follow, button, dir, model } = await openStudio();
  await ask(UMBRELLA, 'concierge');
  await follow('Inspect');
  const [download] = await Promise.all([page.waitForEvent('download'), button('Keep as a test').click()]);
  await download.saveAs(join(dir, download.suggestedFilename()));
  await side(page, 'Test').waitFor();
  const [lines, install, command] = await side(page, 'Test').locator('pre').allTextContents();
  expect(install).toContain('pack -- vendor agent-file');
  const [, ...args] = command.split(' ');
  const built = new URL('../../../packages/agent-file/dist/index.js', import.meta.url);
  writeFileSync(join(dir, args.at(-1)), lines.replace('@mull/agent-file', built.href));
  expect(await start(process.execPath, args, { cwd: dir })).toMatchObject({ code: 0 });

  const steps = (await mull(dir, ['fork', 'last', '--steps'])).stdout.trim().split('\n');
  const at = steps
    .find((line) => line.includes('Take one'))
    .trim()
    .split(' ')[0];
  const forked = await mull(dir, ['fork', 'last', '--at', at, '--instructions', 'Be curt.']);
  expect(forked).toMatchObject({ code: 0, stdout: expect.stringContaining('Take one') });
  expect(model.requests.slice(3).map(({ text }) => text)).toEqual([expect.stringMatching(/^Be curt\..*24 °C/s)]);
});

test('a comparison fills in, picks a strategy, and opens a wrong answer as a run', async () => {
  const held = gate();
  const { page, follow, button, answered } = await openStudio({
    reply: ({ text, body }) => (text.includes('Slow') ? held.then(() => '2') : body.tools ? '1' : 'No idea.'),
  });
  await follow('Compare');
  const choose = (text) =>
    page.getByLabel('Tasks').setInputFiles({ name: 'sums.csv', mimeType: 'text/csv', buffer: Buffer.from(text) });
  await choose(' ');
  await button('Start').click();
  await page.getByRole('alert').filter({ hasText: 'sums.csv is empty' }).waitFor();
  await choose('\uFEFFquestion;answer\r\nQuick;1\r\nSlow;3\r\n');
  await button('Start').click();
  await page.getByText('2 of 4 runs').waitFor();
  held.open();
  await texts(page.locator('.pick')).toEqual([expect.stringMatching(/^Pick react: at 50.0%/)]);
  await follow('plain on task 1: wrong');
  await answered('No idea.');
});

test("the command's report shows accuracy and cost together on a phone", async () => {
  const { page, dir } = await openStudio();
  writeFileSync(join(dir, 'tasks.csv'), 'question,answer\nHi.,Hello.');
  await mull(dir, ['compare', 'concierge', '--tasks', 'tasks.csv', '--html', 'report.html']);
  await page.setViewportSize({ width: 390, height: 760 });
  await page.goto(pathToFileURL(join(dir, 'report.html')).href);
  await page.screenshot({ path: 'test-results/studio/report-phone.png', fullPage: true });
  await texts(page.locator('thead th:visible')).toEqual(['Strategy', 'Accuracy', 'Cost', 'Latency']);
  const { x, width } = await page.locator('thead th:visible').last().boundingBox();
  expect(x + width).toBeLessThan(390);
  expect((await page.locator('svg:visible text').first().boundingBox()).height).toBeGreaterThan(12);
});

test('on a real model: ask, open the request, fork with other instructions, and compare', async ({ skip }) => {
  const model = 'HuggingFaceTB/SmolLM2-135M-Instruct';
  await local(model, { threads: 1, contextSize: 512, onProgress() {} })
    .prepare(new AbortController().signal)
    .catch((error) => {
      if (!/answered 4|request to .* failed/.test(error.message)) throw error;
      skip(error.message);
    });
  const llm = { provider: 'local', model, max_tokens: 12, temperature: 0 };
  const { page, ask, follow, tab, button } = await openStudio({
    files: () => ({ 'SOUL.yaml': { id: 'tiny', channels: ['http'], builtins: [], system_prompt: 'Be helpful.', llm } }),
    env: process.env,
  });
  page.setDefaultTimeout(150_000);
  await ask('Who are you?', 'tiny');
  await follow('Inspect');
  await tab('Requests');
  await side(page, 'Instructions').getByText('Be helpful.').waitFor();
  await button('Fork from here').click();
  await page.getByRole('textbox', { name: 'Instructions' }).fill('You are a pirate named Jack.');
  await button('Run the fork').click();
  const answerOf = (name) => side(page, name).locator('.answer[aria-busy=false]').textContent();
  expect(await answerOf('This fork')).not.toBe(await answerOf('Original'));
  await tab('Requests');
  await side(page, 'Instructions').getByText('You are a pirate named Jack.').waitFor();
}, 600_000);
