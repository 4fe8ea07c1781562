import { expect, test } from 'vitest';
import { openStudio, texts } from './studio.js';
import { office, PATIENT } from './team.js';

const paying = (...payees) =>
  openStudio({
    files: office({
      confirm_tools: ['pay'],
      reasoning: { strategy: 'react', ...PATIENT.reasoning },
    }),
    reply: ({ results }) => (results.length ? 'Done.' : { calls: payees.map((to) => ['pay', { to, euros: '40' }]) }),
  });
const outcomes = (page) => texts(page.locator('.outcome .status'));

async function approveFirstAs({ page, button }, input) {
  await button('Edit arguments').first().click();
  await page.getByLabel('Arguments, as JSON').fill(JSON.stringify(input));
  await button('Approve').first().click();
}

test('a payment that is cancelled while it runs may have run, on every screen', async () => {
  const { page, ask, button, follow, tab } = await paying('slow');
  await ask('Pay.', 'clerk');
  await button('Approve').click();
  await outcomes(page).toEqual(['running']);
  await button('Cancel').click();
  await outcomes(page).toEqual(['may have run']);
  await follow('Inspect');
  await page.locator('.step').getByText('may have run').waitFor();
  await tab('Requests');
  await button(/^Tool pay may have run/).waitFor();
  await tab('Timeline');
  await page.locator('.span-name').getByText('may have run').waitFor();
  await tab('Audit log');
  await texts(page.locator('.audit .status')).toEqual(['may have run']);
});

test('an edited call shows what ran while another still waits', async () => {
  const studio = await paying('Ann', 'Bo');
  const { page, ask } = studio;
  await ask('Pay both.', 'clerk');
  await page.locator('.approval').nth(1).waitFor();
  await approveFirstAs(studio, { to: 'Ann', euros: '35' });
  await outcomes(page).toEqual(['done']);
  await texts(page.locator('.observation')).toEqual([expect.stringContaining('Paid 35.')]);
  await texts(page.locator('.approval pre')).toEqual([
    expect.stringContaining('"35"'),
    expect.stringContaining('"40"'),
  ]);
});

test('after a crash, the cards say which call may have run, with what, and which did not', async () => {
  const studio = await paying('Ann', 'Bo');
  const { page, ask, restart } = studio;
  await ask('Pay both.', 'clerk');
  await page.locator('.approval').nth(1).waitFor();
  await approveFirstAs(studio, { to: 'slow', euros: '35' });
  await outcomes(page).toEqual(['running']);
  await restart();
  await outcomes(page).toEqual(['may have run', 'not run']);
  await page.reload();
  await outcomes(page).toEqual(['may have run', 'not run']);
  expect(await page.locator('.approval pre').first().textContent()).toContain('"35"');
});

test('a long result is read whole, and a fork edits all of it and is marked', async () => {
  const nodes = [
    { id: 'list', tool: 'list_rows', output: 'rows' },
    { id: 'count', tool: 'count_rows', input: { rows: '{{.rows}}' } },
  ];
  const workflow = { nodes, edges: [{ from: 'list', to: 'count' }] };
  const { page, ask, follow, tab, button } = await openStudio({
    files: office({ reasoning: { strategy: 'flow' }, workflow }),
  });
  await ask('Count.', 'clerk');
  await texts(page.locator('.answer')).toEqual([expect.stringContaining('500 rows, Row 250')]);
  await follow('Inspect');
  for (const name of ['Steps', 'Audit log', 'Requests']) {
    await tab(name);
    await page
      .getByRole('tabpanel')
      .getByText(/Row 249 .*Row 250 /)
      .first()
      .waitFor();
  }
  await button('Fork from here').click();
  const result = page.getByLabel("This call's result");
  await result.fill((await result.inputValue()).replace('Row 250', 'Row 259'));
  await button('Run the fork').click();
  await texts(page.getByRole('region', { name: 'This fork' }).locator('.answer')).toEqual([
    expect.stringContaining('500 rows, Row 259'),
  ]);
  for (const name of ['Steps', 'Timeline', 'Audit log']) {
    await tab(name);
    await page.getByRole('tabpanel').getByText('result edited').waitFor();
  }
});

test('Arabic that opens with a Latin word runs from the right in steps and cards', async () => {
  const arabic = 'PayPal هو الحساب الذي سيتم الدفع إليه';
  const { page, ask } = await openStudio({
    files: office({ confirm_tools: ['pay'], reasoning: { strategy: 'react' } }),
    reply: () => ({ text: arabic, calls: [['pay', { to: arabic, euros: '40' }]] }),
  });
  await ask('Pay.', 'clerk');
  for (const place of ['.step-text', '.exchange bdi', '.approval bdi']) {
    const direction = page.locator(place, { hasText: arabic }).evaluate((text) => getComputedStyle(text).direction);
    expect(await direction, place).toBe('rtl');
  }
});
