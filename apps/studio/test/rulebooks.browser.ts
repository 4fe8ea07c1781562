import { expect, test } from 'vitest';
import { doubleClick, openStudio, texts } from './studio.js';

const BOOK = '/brain-memory/learner/rulebook';

test('a rulebook shows provenance and diffs, rolls back, and locks', async () => {
  const { page, api, follow, button } = await openStudio();
  await follow('Rulebooks');
  await page.getByText('No rules yet').waitFor();
  await button('Edit').click();
  await page.getByLabel('Rules, in Markdown').fill('- Be brief.');
  await button('Save as a new version').click();
  await texts(page.locator('ins')).toEqual(['- Be brief.']);

  const { run_id } = await api('POST', '/chat', { agent_id: 'learner', text: 'Hi.' });
  await texts(page.locator('ins')).toEqual(['- Give temperatures in Celsius.']);
  await texts(page.locator('del')).toEqual([]);
  expect(await page.getByRole('link', { name: 'Open the run' }).getAttribute('href')).toContain(run_id);

  await button(/^Version 1/).click();
  await doubleClick(button('Roll back to this'));
  await texts(page.locator('del')).toEqual(['- Give temperatures in Celsius.']);
  await texts(page.getByRole('navigation', { name: 'History' }).locator('small')).toEqual(
    [/^Rolled back to version 1/, /^Learned from a run/, /^Edited by a person/].map((start) =>
      expect.stringMatching(start),
    ),
  );
  expect(await api('GET', BOOK)).toMatchObject({ version: 3, text: expect.stringMatching(/^- Be brief.\s*$/) });
  await page.getByLabel('Compared with').selectOption('1');
  await page.getByText('The rules are the same').waitFor();

  await button('Lock').click();
  await page.getByText('Locked: no run').waitFor();
  expect(await button('Edit').isDisabled()).toBe(true);
  await button(/^Version 2/).click();
  expect(await button('Roll back to this').isDisabled()).toBe(true);
  expect((await api('PUT', BOOK, { text: '- Ramble.' })).code).toBe(423);
  await button('Unlock').click();
  await expect.poll(() => button('Roll back to this').isEnabled()).toBe(true);
});

test('an edit outlasts its screen, and a rule that was written meanwhile is merged with it', async () => {
  const { page, api, follow, button } = await openStudio();
  await api('PUT', BOOK, { text: '- Be brief.' });
  await follow('Rulebooks');
  await button('Edit').click();
  const editor = page.getByLabel('Rules, in Markdown');
  await editor.fill('- Be brief.\n- Mine.');
  await follow('Activity');
  await page.reload();
  await follow('Rulebooks');
  expect(await editor.inputValue()).toBe('- Be brief.\n- Mine.');

  // Their write lands after the page last looked, and just before the save.
  const theirs = async (route) => {
    if (route.request().method() === 'PUT') await api('PUT', BOOK, { text: '- Be brief.\n- Theirs.', base_version: 1 });
    await route.continue();
  };
  await page.route(`**${BOOK}`, theirs);
  await button('Save as a new version').click();
  await texts(page.getByRole('region', { name: 'Conflict' }).locator('ins')).toEqual(['- Theirs.', '- Mine.']);
  await button('Merge both').click();
  await button('Save as a new version').click();
  await editor.waitFor({ state: 'detached' });
  expect(await api('GET', BOOK)).toMatchObject({ version: 3, text: expect.stringContaining('- Theirs.\n- Mine.') });
});

test('two sections that end in the same line both stay whole in a merge', async () => {
  const { page, api, follow, button } = await openStudio();
  const section = (name) => `\n## ${name}\n- Ask first.`;
  await api('PUT', BOOK, { text: '- Be brief.' });
  await follow('Rulebooks');
  await button('Edit').click();
  const editor = page.getByLabel('Rules, in Markdown');
  await editor.fill(`- Be brief.${section('Mine')}`);
  await api('PUT', BOOK, { text: `- Be brief.${section('Theirs')}` });
  await button('Merge both').click();
  await expect.poll(() => editor.inputValue()).toBe(`- Be brief.${section('Theirs')}${section('Mine')}`);
});

test("a rollback just after another's save is a conflict, which shows their rule", async () => {
  const { page, api, follow, button } = await openStudio();
  for (const text of ['- One.', '- Two.']) await api('PUT', BOOK, { text });
  await follow('Rulebooks');
  await button(/^Version 1/).click();
  const theirs = (route) => api('PUT', BOOK, { text: '- Two.\n- Theirs.' }).then(() => route.continue());
  await page.route('**/rollback', theirs, { times: 1 });
  await button('Roll back to this').click();
  await texts(page.getByRole('region', { name: 'Conflict' }).locator('ins')).toEqual(['- Theirs.']);
  expect(await api('GET', BOOK)).toMatchObject({ version: 3 });
  await button('I have read them').click();
  await button('Roll back to this').click();
  await expect.poll(() => api('GET', BOOK)).toMatchObject({ version: 4, text: '- One.' });
});
