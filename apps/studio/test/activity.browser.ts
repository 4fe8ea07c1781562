import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gate, openStudio, texts } from './studio.js';
import { only, UMBRELLA } from './team.js';

test('a run is listed live, then with its figures and its calls in order', async () => {
  const held = gate();
  const { page, api, follow, tab } = await openStudio({ reply: () => held });
  await follow('Activity');
  await page.getByText('No runs yet').waitFor();
  const chat = api('POST', '/chat', { agent_id: 'concierge', text: UMBRELLA });
  await texts(page.locator('.runs .status')).toEqual(['running']);
  held.open();
  await chat;
  const cells = ['completed', UMBRELLA, 'concierge', 'react', '330', '$0.00135'];
  await texts(page.locator('.runs td:nth-child(-n+6)')).toEqual(cells);
  await follow(UMBRELLA);
  await tab('Timeline');
  await texts(page.locator('.span-name small')).toEqual(['Model', 'Tool', 'Model', 'Tool', 'Model']);
});

test('an export opens as a labelled replay that calls nothing, and other files are refused', async () => {
  const { page, ask, follow, button, answered, model, tab } = await openStudio();
  await ask(UMBRELLA, 'concierge');
  await follow('Inspect');
  const [download] = await Promise.all([page.waitForEvent('download'), button('Export').click()]);
  const exported = readFileSync(await download.path(), 'utf8');
  const requests = model.requests.length;
  await follow('Activity');
  const open = (text) =>
    page
      .locator('[type=file]')
      .setInputFiles({ name: 'run.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  const label = page.getByRole('status').filter({ hasText: 'Replay of run.json' });
  const stored = readFileSync(new URL('../../../packages/store-sqlite/fixtures/run-v1.json', import.meta.url), 'utf8');

  for (const [text, message] of [
    [exported.slice(0, 500), 'not whole JSON'],
    ['{"name":"x"}', 'no "format"'],
    [JSON.stringify({ ...JSON.parse(exported), version: 2 }), 'format version 2'],
    [JSON.stringify({ ...JSON.parse(exported), events: [{ type: 'reasoning.step' }] }), 'is damaged'],
  ]) {
    await open(text);
    await page.getByRole('alert').filter({ hasText: message }).waitFor();
  }
  await button('Close the replay').click();
  await open(`\uFEFF${exported}\r\n`);
  await label.waitFor();
  await answered('Take one to Oslo');
  await tab('Requests');
  await page.getByRole('region', { name: '1. user' }).getByText(UMBRELLA).waitFor();
  expect(await button('Fork from here').count()).toBe(0);
  await button('Close the replay').click();
  await open(stored);
  await texts(page.locator('h1')).toEqual([JSON.parse(stored).run.query]);
  await tab('Requests');
  await page.getByText('The record does not hold what was sent').waitFor();
  expect(model.requests.length).toBe(requests);
});

test('the filter is in the address, and Back finds it, the older runs and the place', async () => {
  const { page, api, follow, button } = await openStudio();
  await Promise.all(Array.from({ length: 55 }, () => api('POST', '/chat', { agent_id: 'gardener', text: '1 0' })));
  await follow('Activity');
  await page.getByLabel('Agent').selectOption('gardener');
  await page.getByLabel('Status').selectOption('completed');
  expect(page.url()).toMatch(/completed\/gardener$/);
  await button('Show older runs').click();
  const row = page.locator('.runs a').nth(53);
  await row.scrollIntoViewIfNeeded();
  await page.evaluate('new Promise(requestAnimationFrame)');
  const place = await row.boundingBox();
  await row.click();
  await button('Export').waitFor();
  await page.goBack();
  await expect.poll(() => row.boundingBox()).toEqual(place);
  expect(await page.getByLabel('Status').inputValue()).toBe('completed');
});

test("the timeline tells waits from work, names a peer, and adds up to the run's figures", async () => {
  let limited = false;
  const { page, ask, follow, button, tab, answered } = await openStudio({
    files: only({
      boss: {
        ...{ agents: ['clerk'], plugin_tools: ['all'], confirm_tools: ['book_train'] },
        llm: { prices: { input: 0.07, output: 0.15 } },
      },
      clerk: { llm: { model: 'free', prices: undefined } },
    }),
    reply({ body, results }, response) {
      if (body.model === 'free') return 'Filed.';
      if (!limited) {
        limited = response.setHeader('retry-after', '1');
        return { status: 429 };
      }
      const book = (to) => ['book_train', { to }];
      return results.length
        ? 'Done.'
        : { calls: [book('Bergen'), book('Bodø'), ['agent__clerk', { message: 'File' }]] };
    },
  });
  await ask('Go.', 'boss');
  await button('Approve').first().click();
  await page.locator('.outcome').waitFor();
  await button('Deny').click();
  await answered('Done.');
  await follow('Inspect');
  await tab('Timeline');
  const rows = page.locator('li .span');
  await texts(rows.locator('.span-name')).toEqual(
    [
      /^Model scripted failed/,
      /^Wait before a retry/,
      /^Model scripted retry/,
      /^Wait for approval of book_train/,
      /^Tool book_train +{ "to": "Bergen" }/,
      /^Wait for approval of book_train/,
      /^Tool book_train denied { "to": "Bodø" }/,
      /^Tool agent__clerk/,
      /^Sub-run agent__clerk/,
      /^Model free/,
      /^Model scripted/,
    ].map((start) => expect.stringMatching(start)),
  );
  const column = async (at) => (await rows.locator(`> :nth-child(${at})`).allTextContents()).filter(Boolean);
  expect((await column(3))[1]).toMatch(/ s$/);
  expect(await column(4)).toEqual(['0', '110', '110', '110']);
  expect(await column(5)).toEqual(['$0.0000085', 'no price', '$0.0000085']);
  expect(await page.locator('.figures').textContent()).toContain('Tokens330Costat least $0.000017');
});
