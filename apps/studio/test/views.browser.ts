import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openStudio } from './studio.js';
import { BOOKING, HARD, PUZZLE, UMBRELLA } from './team.js';

test('every view fits both themes and a phone, and leaves its picture in test-results/studio', async () => {
  // A little latency gives the timeline something to draw.
  const { page, ask, answered, button, follow, tab, api, origin, shoot } = await openStudio({
    reply: () => delay(120),
  });

  await shoot('empty', '.spec');
  await ask(BOOKING, 'concierge');
  await shoot('approval', '.approval');
  await button('Approve').click();
  await ask(UMBRELLA, 'concierge');
  await button(/^Thought for/).click();
  await shoot('chat', '.step');
  await ask(HARD, 'dispatcher');
  await answered('simpler');
  await shoot('router', '.turn footer');
  await ask(PUZZLE, 'puzzler');
  await follow('Inspect');
  await shoot('tree', '.node');
  await ask('A haiku about rain.', 'editor');
  await follow('Inspect');
  await shoot('flow', '.node');
  const plan = await api('POST', '/chat', { agent_id: 'concierge', text: UMBRELLA, strategy: 'plan_execute' });
  await page.goto(`${origin}/#/activity/${plan.run_id}`);
  await answered('Take one');
  await shoot('plan', '.node');
  await tab('Timeline');
  await shoot('timeline', '.track');
  await tab('Requests');
  await button(/^Model call 2/).click();
  await shoot('request', '.block');
  await button('Fork from here').click();
  await page.getByRole('textbox', { name: 'Instructions' }).fill('Be brief.');
  await shoot('fork-form', '.form');
  await button('Run the fork').click();
  await shoot('fork', '[aria-label="This fork"] .answer');
  await tab('Audit log');
  await shoot('audit', '.audit');
  await follow('Activity');
  await shoot('activity', '.runs');
  await page.locator('[type=file]').setInputFiles('packages/store-sqlite/fixtures/run-v1.json');
  await shoot('replay', '.replay');

  await follow('Compare');
  const buffer = Buffer.from('question,answer\nHi.,Hello.\nWhat is 2 + 2?,4');
  await page.getByLabel('Tasks').setInputFiles({ name: 'tasks.csv', mimeType: 'text/csv', buffer });
  await shoot('compare-form', '.form');
  await button('Start').click();
  await shoot('compare', '.pick');

  const write = (...rules) =>
    api('PUT', '/brain-memory/learner/rulebook', { text: rules.map((rule) => `- ${rule}`).join('\n') });
  await write('Be brief.', 'Name the source of each figure.');
  await api('POST', '/chat', { agent_id: 'learner', text: 'Hi.' });
  await write(
    'Answer in three sentences or fewer.',
    'Name the source of each figure.',
    'Give temperatures in Celsius.',
  );
  await follow('Rulebooks');
  await button('Lock').click();
  await shoot('rulebook', '.caveat');
});

test('a chosen theme outlasts a reload, whatever the system prefers', async () => {
  const { page, button } = await openStudio();
  const background = () => page.evaluate('getComputedStyle(document.body).backgroundColor');
  const light = await background();
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(await background()).not.toBe(light);
  await button('Theme: system').click();
  await page.reload();
  await button('Theme: light').waitFor();
  expect(await background()).toBe(light);
});
