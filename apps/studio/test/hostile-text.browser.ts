import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { openStudio, texts } from './studio.js';

test('text from a user, a model, a tool or a rulebook stays text in every view, and fetches nothing', async () => {
  const fetched = [];
  const listener = createServer(({ url }, response) => response.end(`${fetched.push(url)}`));
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void listener.close());
  const elsewhere = `http://127.0.0.1:${listener.address().port}`;
  const tag = `<img src="${elsewhere}/tag" onerror="window.ran=1">`;
  const hostile = [
    tag,
    '<script>window.ran=1</script>',
    `![pixel](${elsewhere}/markdown) ![own](/icon.svg)`,
    '[run](javascript:window.ran=1) [log out](#token=x)',
    `<iframe src="${elsewhere}/frame"></iframe>`,
  ].join('\n\n');

  const { page, ask, answered, button, follow, tab, api } = await openStudio({
    reply({ text, results }) {
      if (text.includes('depends_on')) return JSON.stringify({ steps: [{ id: 'constructor', description: hostile }] });
      if (results.length || !text.includes('Use a tool')) return hostile;
      return { text: hostile, calls: [['weather', { city: `${hostile}\u202E` }]] };
    },
  });
  async function staysText(where) {
    await page.locator(where).filter({ hasText: tag }).first().waitFor();
    expect(await page.locator('main :is(img, script, iframe)').count()).toBe(0);
  }

  await ask(`Use a tool ${hostile}`, 'concierge');
  await answered(tag);
  await button(/^Thought for/).click();
  for (const where of ['.said', '.answer', '.step-text', '.observation', '.side-list']) await staysText(where);
  await texts(page.locator('.answer a')).toEqual([`${elsewhere}/tag`, '[image: pixel]', `${elsewhere}/frame`]);
  expect(await page.locator('.exchange p').first().textContent()).toContain('\\u{202e}');
  await follow('Inspect');
  await tab('Audit log');
  for (const where of ['h1', '.audit']) await staysText(where);
  await tab('Requests');
  await staysText('.block');
  await api('POST', '/chat', { agent_id: 'concierge', text: `Plan ${tag}`, strategy: 'plan_execute' });
  await follow('Activity');
  await staysText('.runs');
  await follow(/^Plan/);
  for (const where of ['.node', 'figcaption']) await staysText(where);
  await api('PUT', '/brain-memory/learner/rulebook', { text: hostile });
  await follow('Rulebooks');
  await staysText('ins');
  await tab('Text');
  await staysText('.prose');

  expect(await page.evaluate('window.ran')).toBeUndefined();
  expect(fetched).toEqual([]);
});
