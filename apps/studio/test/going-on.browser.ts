import { expect, test } from 'vitest';
import { gate, openStudio, startReply, texts } from './studio.js';
import { office, only, PATIENT } from './team.js';

/** Gives each request the next reply, and the last one from then on. */
const inTurn =
  (...replies) =>
  (_, response) => {
    const reply = replies.length > 1 ? replies.shift() : replies[0];
    return typeof reply === 'function' ? reply(response) : reply;
  };

test('Try again is a live run at once: the error goes, the focus stays, text streams, and Cancel works', async () => {
  const held = gate();
  const { page, ask, button, answered } = await openStudio({
    files: only({ concierge: PATIENT }),
    reply: inTurn({ status: 401 }, (response) => held.then(() => startReply(response, 'The first half of it '))),
  });
  await ask('Write.', 'concierge');
  await page.getByRole('alert').waitFor();
  await button('Try again').press('Enter');
  await button('Cancel').waitFor();
  await texts(page.getByRole('alert')).toEqual([]);
  expect(await page.locator('.turn :focus').count()).toBe(1);
  held.open();
  await answered('The first half');
  await button('Cancel').click();
  await page.getByText('Cut short: the run was cancelled here.').waitFor();
});

test('steer, cancel and resume shows the message once, each request, and the same figures everywhere', async () => {
  const { page, ask, button, answered, follow, tab, model } = await openStudio({
    files: only({ concierge: PATIENT }),
    reply: inTurn(gate, gate, 'Done.'),
  });
  const requests = (count) => expect.poll(() => model.requests.length).toBe(count);
  await ask('Write.', 'concierge');
  await button('Cancel').waitFor();
  await requests(1);
  await ask('In French.');
  await page.getByText('Sent while it worked').waitFor();
  await button('Cancel').click();
  await button('Resume').click();
  await requests(2);
  await follow('Activity');
  await follow('Write.');
  await tab('Requests');
  await texts(page.locator('.inspector nav em')).toEqual(['cancelled ', 'running ']);
  await button('Cancel').click();
  await button('Resume').click();
  await answered('Done.');
  await texts(page.locator('.said p')).toEqual(['In French.']);

  await page.locator('.figures').getByText('completed').waitFor();
  const [tokens, cost] = await page.locator('.figures dd').filter({ hasText: '≈' }).allTextContents();
  await tab('Timeline');
  const each = () => page.locator('li .span > :nth-child(4)').allTextContents();
  const number = (text) => Number(text.replace(/\D/g, ''));
  await expect.poll(async () => (await each()).reduce((sum, text) => sum + number(text), 0)).toBe(number(tokens));
  await follow('Activity');
  await texts(page.locator('.runs td:is(:nth-child(5), :nth-child(6))')).toEqual([tokens, cost]);
});

test('a run that ran out of time is tried again, and one that met another limit says why it cannot be', async () => {
  const { page, ask, button } = await openStudio({
    files: only({ hasty: { run_timeout: '2s' }, frugal: { budget: { max_llm_calls: 1 }, plugin_tools: ['weather'] } }),
    reply: ({ text }) =>
      text.includes('Weather') ? { calls: [['weather', { city: 'Oslo' }]] } : hanging ? gate() : 'In time.',
  });
  let hanging = true;
  await ask('Write.', 'hasty');
  await button('Try again').waitFor();
  hanging = false;
  // On a busy machine, a try may run out of time again.
  const answer = page.getByText('In time.');
  while (!(await answer.isVisible())) {
    await button('Try again')
      .press('Enter', { timeout: 1000 })
      .catch(() => {});
  }
  await ask('Weather?', 'frugal');
  await page.getByText('Trying again would meet the same limit').waitFor();
});

test("a flow's failed tool is tried again", async () => {
  const workflow = { nodes: [{ id: 'sync', tool: 'sync' }], edges: [] };
  const { page, ask, button, answered } = await openStudio({
    files: office({ reasoning: { strategy: 'flow' }, workflow }),
  });
  await ask('Sync.', 'clerk');
  await page.getByRole('alert').filter({ hasText: 'The ledger is busy.' }).waitFor();
  await button('Try again').click();
  await answered('Synced.');
});

test("the main box answers the agent's question", async () => {
  const { page, ask, answered } = await openStudio({
    files: only({ concierge: { builtins: ['ask_user'] } }),
    reply: ({ results }) =>
      results.length ? `On ${results[0]}.` : { calls: [['ask_user', { question: 'Which day?' }]] },
  });
  await ask('Book.', 'concierge');
  await page.getByPlaceholder('Answer the question').waitFor();
  await ask('Friday');
  await answered('On Friday.');
  expect(await page.locator('.turn').count()).toBe(1);
});

test('the message after a cancel reaches the model with the turn that is on the screen', async () => {
  const { ask, button, answered, model } = await openStudio({
    reply: inTurn((response) => startReply(response, 'Rivers begin in hills '), 'Rivers flow.'),
  });
  await ask('An essay on rivers.', 'concierge');
  await answered('Rivers begin');
  await button('Cancel').click();
  await button('Resume').waitFor();
  await ask('shorter please');
  await answered('Rivers flow.');
  expect(model.requests.at(-1).text).toMatch(/An essay on rivers.*Rivers begin in.*shorter please/s);
});

test('a retry does not count the wait as model time, and a fork keeps the name of the model that answered', async () => {
  const weather = { calls: [['weather', { city: 'Oslo' }]] };
  const { page, api, origin, tab } = await openStudio({
    files: only({ first: { plugin_tools: ['weather'] }, second: { llm: { model: 'other' } } }),
    reply: inTurn(weather, { status: 401 }, 'Rain.'),
  });
  const { run_id: id } = await api('POST', '/chat', { agent_id: 'first', text: 'Weather?' });
  const retriedAt = Date.now();
  await api('POST', `/runs/${id}/resume`, { retry: true });
  await expect.poll(async () => (await api('GET', `/runs/${id}`)).run.status).toBe('completed');
  const { events } = await api('GET', `/runs/${id}/events`);
  const [call, result] = ['model.call', 'model.result'].map((type) => events.findLast((event) => event.type === type));
  expect(call.at).toBeGreaterThanOrEqual(retriedAt);
  expect(result.at - result.durationMs).toBeGreaterThanOrEqual(retriedAt);

  const { journal } = await api('GET', `/runs/${id}/journal`);
  const at = journal.findLastIndex(({ key }) => key?.includes('|model|'));
  const { model } = (await api('GET', '/agents')).agents.find((agent) => agent.id === 'second');
  const fork = await api('POST', `/runs/${id}/fork`, { at, model });
  await page.goto(`${origin}/#/activity/${fork.run_id}`);
  await tab('Timeline');
  await texts(page.locator('[data-kind=model] .span-name')).toEqual([
    expect.stringMatching(/^Model scripted from the record/),
    expect.stringMatching(/^Model other/),
  ]);
});
