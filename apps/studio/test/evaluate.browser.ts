import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { gate, openStudio, texts } from './studio.js';
import { HARD, only, PATIENT } from './team.js';

const QUEUES = { invoice: 'finance', crash: 'tier2', password: 'tier1' };
const tickets = (count) =>
  Array.from({ length: count }, (_, at) => {
    const [topic, queue] = Object.entries(QUEUES)[at % 3];
    return `Ticket ${at} is about a ${topic},${queue}`;
  });

/** Knows no queue's name until it is shown one. */
function sorter({ text, body }) {
  const queue = QUEUES[text.match(/invoice|crash|password/g).at(-1)];
  const label = text.includes(queue) ? queue : 'support';
  return body.response_format ? JSON.stringify({ label }) : label;
}

const choose = (page, ...rows) =>
  page
    .getByLabel('Tasks:')
    .setInputFiles({ name: 'tasks.csv', mimeType: 'text/csv', buffer: Buffer.from(rows.join('\n')) });

test('learning is started, watched, read and downloaded, and a run then shows the examples it was given', async () => {
  const held = gate();
  let calls = 0;
  const { page, follow, button, shoot, dir, restart, ask, tab, api } = await openStudio({
    files: only({ sorter: PATIENT }),
    reply: (request) => (++calls > 24 ? held.then(() => sorter(request)) : sorter(request)),
  });
  await follow('Learn');
  await choose(page, 'question,answer', ...tickets(3));
  await button('Start').click();
  await page.getByRole('alert').filter({ hasText: '8' }).waitFor();
  await choose(page, 'question,answer', ...tickets(45));
  await shoot('learn-form', '.form');
  await button('Start').click();
  await shoot('learn-race', '.candidate');
  held.open();
  await texts(page.locator('.gain dt + dd')).toEqual(['0.0%', '100.0%', '+100.0 points']);
  await shoot('learn', '.example');

  const [download] = await Promise.all([page.waitForEvent('download'), button('Download learned.json').click()]);
  await download.saveAs(join(dir, 'sorter', download.suggestedFilename()));
  const file = join(dir, 'sorter/SOUL.yaml');
  writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), learned: 'learned.json' }));
  await restart();
  await expect.poll(() => api('GET', '/health').catch(() => {}), { timeout: 60_000 }).toMatchObject({ code: 200 });
  await ask('A new invoice came.', 'sorter');
  await follow('Inspect');
  await tab('Examples');
  await texts(page.locator('.example')).toContainEqual(expect.stringMatching(/invoice.*finance/));

  // Learning again starts from the file as written, as its result takes the place of the first.
  await follow('Learn');
  await choose(page, 'question,answer', ...tickets(45));
  await button('Start').click();
  await texts(page.locator('.gain dt + dd')).toEqual(['0.0%', '100.0%', '+100.0 points']);
});

test('learning can be cancelled', async () => {
  const { page, follow, button } = await openStudio({ files: only({ sorter: PATIENT }), reply: gate });
  await follow('Learn');
  await choose(page, 'question,answer', ...tickets(12));
  await button('Start').click();
  await button('Cancel').click();
  await texts(page.locator('.lesson > .facts .status')).toEqual(['cancelled']);
});

test('the form has a control for each thing that an error asks for, and unpriced runs are not free', async () => {
  const { page, follow, button } = await openStudio({ reply: () => '1.234' });
  const refused = async (text) => {
    await button('Start').click();
    expect(await page.getByRole('alert').filter({ hasText: text }).textContent()).not.toContain('--');
  };
  await follow('Compare');
  await page.getByLabel('Agent').selectOption('dispatcher');
  await choose(page, 'Frage;Lösung', 'Hi;1,234', `${HARD};2`);
  await refused('under Question column');
  await page.getByLabel('Question column').fill('Frage');
  await page.getByLabel('Answer column').fill('Lösung');
  await refused('under Decimal mark');
  await page.getByLabel('Decimal mark').selectOption(',');
  await button('Start').click();
  await texts(page.locator('.standings tbody tr')).toEqual([
    expect.stringMatching(/^plain1\/2.*\d\$0/),
    expect.stringMatching(/^router1\/2.*at least \$0/),
  ]);
});
