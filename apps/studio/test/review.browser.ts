import { expect, test } from 'vitest';
import { openStudio, texts } from './studio.js';
import { office } from './team.js';

const move = (file, folder = '2026') => ['move_file', { file, folder }];
const reviewing = (calls, own = {}) =>
  openStudio({
    files: office({ review: true, ...own }),
    reply: ({ results }) => (results.length ? 'Filed.' : { calls }),
  });
const states = (page) => texts(page.locator('.review .status'));

test('a plan is one card, in which a write is edited and another dropped, and which becomes the receipt', async () => {
  const calls = [move('a.pdf'), move('b.pdf'), move('c.pdf'), ['pay', { to: 'Ann', euros: '40' }]];
  const { page, ask, button, answered, api, shoot } = await reviewing(calls);
  await ask('File the invoices, and pay Ann.', 'clerk');
  await texts(page.locator('.write.group > div')).toEqual([expect.stringMatching(/move_file × 3.*folder "2026"/)]);
  await texts(page.locator('.write .number')).toEqual(['1', '2', '3', '4']);
  await button('Drop step 2').click();
  await button('Edit step 4').click();
  const editor = page.getByLabel('Arguments of step 4');
  await editor.fill('{ "to": "Ann" }');
  await button('Approve 3 of 4').click();
  await page
    .getByRole('alert')
    .filter({ hasText: /Step 4.*euros/ })
    .waitFor();
  await editor.fill('{ "to": "Ann", "euros": "35" }');
  await page.reload();
  await shoot('review', '.review textarea');
  await button('Approve 3 of 4').click();
  await answered('Filed.');

  await page.reload();
  await states(page).toEqual(['done', 'denied', 'done', 'done']);
  await page
    .locator('.write')
    .filter({ hasText: /"35".*edited.*Paid 35/ })
    .waitFor();
  await shoot('receipt', '.review');
  const [{ id }] = (await api('GET', '/runs')).runs;
  const { changes } = (await api('GET', `/runs/${id}`)).result;
  expect(changes.map(({ status }) => status)).toEqual(['done', 'denied', 'done', 'done']);
});

test('the receipt shows a failure, and the writes that were not run after it', async () => {
  const { page, ask, button } = await reviewing([move('a.pdf'), move('locked.pdf'), move('c.pdf')]);
  await ask('File them.', 'clerk');
  await button('Approve all').click();
  await states(page).toEqual(['done', 'failed', 'not run']);
  await page.locator('.review').getByText('It is locked.').waitFor();
});

test('a write that uses the result of a dropped one is left out with it', async () => {
  const calls = [['make_folder', { name: 'old' }], move('a.pdf', '[the result of step 1]'), move('b.pdf')];
  const { page, ask, button } = await reviewing(calls);
  await ask('File them.', 'clerk');
  await button('Drop step 1').click();
  await page.getByText('Left out, as it needs the result of step 1.').waitFor();
  await button('Approve 1 of 3').click();
  await states(page).toEqual(['denied', 'not run', 'done']);
});

test('a plan of 500 writes is drawn a screenful at a time, and approved in one click', async () => {
  const calls = Array.from({ length: 500 }, (_, at) => move(`${at}.pdf`));
  const { page, ask, button, answered } = await openStudio({
    files: office({ review: true, run_timeout: '10m' }),
    // One reply holds at most 256 calls.
    reply: ({ results: { length } }) => (length < 500 ? { calls: calls.slice(length, length + 250) } : 'Filed.'),
  });
  page.setDefaultTimeout(120_000);
  await ask('File them all.', 'clerk');
  await page.getByText('Review 500 writes').waitFor();
  expect(await page.locator('.write').count()).toBeLessThan(50);
  await expect
    .poll(async () => {
      await page.locator('.review .window').evaluate((list) => list.scrollTo(0, list.scrollHeight));
      return button('Drop step 500').isVisible();
    })
    .toBe(true);
  await button('Drop step 500').click();
  await button('Approve 499 of 500').click();
  await answered('Filed.');
  await texts(page.locator('.tally')).toEqual(['499 done, 1 denied']);
});

test("best-of shows its attempts' plans side by side, and marks where they differ", async () => {
  let attempts = 0;
  const { page, ask, shoot } = await openStudio({
    files: office({ reasoning: { strategy: 'best_of', options: { attempts: ['direct', 'react'], max_attempts: 2 } } }),
    reply: ({ results }) =>
      results.length ? 'Filed.' : { calls: [move('a.pdf'), move('b.pdf', `${2025 + attempts++}`)] },
  });
  await ask('File them.', 'clerk');
  await texts(page.locator('.plans .write:has(.differs)')).toEqual([
    expect.stringContaining('"2025"'),
    expect.stringContaining('"2026"'),
  ]);
  expect(await page.locator('.plans .write').count()).toBe(4);
  await shoot('plans', '.review');
});
