import { expect, test } from 'vitest';
import { gate, openStudio, startReply, texts } from './studio.js';
import { BOOKING, HARD, team, UMBRELLA } from './team.js';

test('a chat shows each thought, tool and observation, and survives a reload', async () => {
  const { page, ask, answered, button, model } = await openStudio();
  await ask(UMBRELLA, 'concierge');
  await answered('Take one to Oslo');
  await texts(page.locator('.answer td:first-child')).toEqual(['Oslo', 'Rome']);
  expect(page.url()).not.toContain('token');

  await page.reload();
  await button(/^Thought for/).press('Enter');
  await texts(page.locator('.step-text')).toEqual(['I need both forecasts. Oslo first.', 'Oslo is wet. Now Rome.']);
  await texts(page.locator('.exchange p')).toEqual([
    'weather { "city": "Oslo" }',
    'Rain until evening, 9 °C, wind 6 m/s',
    'weather { "city": "Rome" }',
    'Clear, 24 °C, wind 2 m/s',
  ]);

  await ask('Thanks.');
  await expect.poll(() => model.requests.at(-1).text).toMatch(/Take one to Oslo.*Thanks\./s);
});

test('an answer streams, stays when it is cancelled in mid-sentence, and resumes', async () => {
  let first = true;
  const { page, ask, answered, button } = await openStudio({
    reply(_, response) {
      if (!first) return 'All of it.';
      first = false;
      return startReply(response, 'The first half of it ');
    },
  });
  await ask('Go on.', 'concierge');
  await answered('The first half');
  await button('Cancel').click();
  await page.getByText('Cut short: the run was cancelled here.').waitFor();
  await page.reload();
  await answered('The first half');
  await button('Resume').click();
  await texts(page.locator('.answer')).toEqual(['All of it.']);
});

test.each([
  ['Approve', 'coach 4, seat 31', 'done'],
  ['Deny', 'Nothing was bought', 'denied'],
])('%s decides a waiting call in place', async (choice, answer, status) => {
  const { page, ask, answered, button, follow, tab } = await openStudio();
  await ask(BOOKING, 'concierge');
  const card = page.getByRole('region', { name: 'Approve book_train?' });
  expect(JSON.parse(await card.locator('pre').textContent())).toEqual({ from: 'Oslo', to: 'Bergen', departs: '08:25' });
  await page.reload();
  await texts(page.locator('.step[data-state=waiting] .step-text')).toEqual(['The 08:25 is the only morning train.']);
  await button(choice).click();
  await answered(answer);
  await card.waitFor({ state: 'detached' });
  await texts(page.locator('.approval:focus .outcome .status')).toEqual([status]);
  await follow('Inspect');
  await tab('Audit log');
  await texts(page.locator('.audit .status')).toEqual([status]);
});

test('a run that paused with nobody watching goes on once it is approved', async () => {
  const { api, follow, button, answered } = await openStudio();
  expect(await api('POST', '/chat', { agent_id: 'concierge', text: BOOKING })).toMatchObject({ status: 'paused' });
  await follow('Activity');
  await follow(BOOKING);
  await button('Approve').click();
  await answered('coach 4, seat 31');
});

test('another strategy holds for one message, and its plan lands before its steps end', async () => {
  const held = gate();
  const { page, ask, answered } = await openStudio({
    reply: ({ text }) => (text.includes('Decide what to pack') ? held : undefined),
  });
  await ask('Hi.', 'concierge');
  await answered('Hello.');
  const strategy = page.getByLabel('Strategy for the next message');
  await strategy.selectOption('plan_execute');
  await ask(UMBRELLA);
  await texts(page.locator('.node .status')).toEqual(['done', 'done', 'running']);
  expect(await page.locator('.step-text').first().textContent()).toContain('s3: Decide what to pack');
  held.open();
  await answered('Take one to Oslo');
  expect(await strategy.inputValue()).toBe('');
});

test("the router's decision and its fallback show without opening anything", async () => {
  const { page, ask, answered } = await openStudio();
  await ask(HARD, 'dispatcher');
  await answered('The simpler design.');
  await texts(page.getByRole('list', { name: 'Notices' }).getByRole('listitem')).toEqual([
    expect.stringContaining('Router Taking the reasoning path.'),
    expect.stringContaining('Fallback Falling back to the fast path.'),
  ]);
});

test('a failed run says why and goes on from its last good step, and a message that cannot be sent is kept', async () => {
  let broken = true;
  const { page, ask, stop, button, answered, model, message } = await openStudio({
    reply: ({ results }) => (broken && results.length === 2 ? { status: 401 } : undefined),
  });
  await ask(UMBRELLA, 'concierge');
  await page.getByRole('alert').filter({ hasText: 'Refused' }).waitFor();
  broken = false;
  await button('Try again').click();
  await answered('Take one to Oslo');
  expect(model.requests.map(({ results }) => results.length)).toEqual([0, 1, 2, 2]);
  await texts(page.getByRole('alert')).toEqual([]);
  await stop();
  await ask('Still there?');
  await page.locator('.dock').getByText('The server cannot be reached').waitFor();
  await expect.poll(() => message.inputValue()).toBe('Still there?');
});

test('a wrong token is asked for again, and the whole link will do', async () => {
  const { page, origin, link, button } = await openStudio({
    files: (llm) => ({ ...team(llm), 'bad/SOUL.yaml': 'id: [' }),
  });
  await page.goto(`${origin}/#token=wrong`);
  await page.getByText('That token was refused').waitFor();
  await page.getByLabel('Token').fill(` ${link} `);
  await button('Connect').click();
  await page.getByText('1 agent file did not load').waitFor();
});
