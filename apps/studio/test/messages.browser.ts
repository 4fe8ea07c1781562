import { expect, test } from 'vitest';
import { doubleClick, gate, openStudio, texts } from './studio.js';
import { only, UMBRELLA } from './team.js';

test('a double-click sends once and cancels nothing, and typing while the run works steers it', async () => {
  const held = gate();
  const { page, message, button, answered, api, ask, model } = await openStudio({ reply: () => held });
  await message.fill(UMBRELLA);
  await doubleClick(button('Send'));
  await button('Cancel').waitFor();
  await ask('Use Celsius.');
  await page.getByText('Sent while it worked').waitFor();
  held.open();
  await answered('Take one');
  expect(model.requests.at(-1).text).toContain('Use Celsius.');
  await expect.poll(async () => (await api('GET', '/runs')).runs).toMatchObject([{ status: 'completed' }]);
});

test('a draft outlasts another conversation, agent or screen, a reload and a new token', async () => {
  const { page, message, ask, answered, follow, button, link } = await openStudio();
  const draft = () => expect.poll(() => message.inputValue());
  await ask('Hi.', 'concierge');
  await answered('Hello.');
  await message.fill('For the old one');
  await page.setViewportSize({ width: 390, height: 760 });
  await button('Conversations').click();
  await follow('New conversation');
  await page.getByRole('navigation', { name: 'Conversations' }).waitFor({ state: 'hidden' });
  await draft().toBe('');
  await message.fill('For the new one');
  await page.getByLabel('Agent').selectOption('puzzler');
  await draft().toBe('');
  await page.getByLabel('Agent').selectOption('concierge');
  await follow('Activity');
  await follow('Chat');
  await page.evaluate(`sessionStorage.setItem('mull.token', 'stale')`);
  await page.reload();
  await page.getByLabel('Token').fill(link);
  await button('Connect').click();
  await draft().toBe('For the new one');
  await button('Conversations').click();
  await follow('Hi.');
  await draft().toBe('For the old one');
});

test.skipIf(process.platform === 'win32')(
  'a message to a frozen server waits in sight, and goes through once',
  async () => {
    const { page, ask, answered, signal, model } = await openStudio();
    await page.locator('.spec').waitFor();
    signal('SIGSTOP');
    await ask('Hi.');
    await texts(page.locator('.said.pending p')).toEqual(['Hi.']);
    await page.getByRole('alert').filter({ hasText: 'not answering' }).waitFor();
    signal('SIGCONT');
    await answered('Hello.');
    await texts(page.locator('[role=alert], .pending')).toEqual([]);
    expect(model.requests).toHaveLength(1);
  },
);

test('each block has its own direction, headings differ, and an answer and its code can be copied', async () => {
  const text = '# One\n\n### Three\n\nReact היא ספרייה טובה\n\n**注意：**这里是重点。\n\n```\nnpm test\n```';
  const { page, ask, button } = await openStudio({ reply: () => text });
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await ask('Hi.', 'concierge');
  await texts(page.locator('.answer strong')).toEqual(['注意：']);
  const styles = (selector, name) =>
    page.locator(selector).evaluateAll((all, name) => all.map((each) => getComputedStyle(each)[name]), name);
  expect(await styles('.answer p', 'direction')).toEqual(['rtl', 'ltr']);
  expect(new Set(await styles('.answer :is(h1, h3, p)', 'fontSize')).size).toBe(3);
  const clipboard = () => expect.poll(() => page.evaluate('navigator.clipboard.readText()'));
  await button('Copy the answer').click();
  await clipboard().toBe(text);
  await button('Copy the code').click();
  await clipboard().toBe('npm test\n');
});

test("a program, best-of's attempts, a hand-off and a tool's progress are on screen", async () => {
  const program = 'const sky = await weather({ city: "Rome" });\nconsole.log(sky);';
  const { page, ask, button, answered } = await openStudio({
    files: only({
      coder: { plugin_tools: ['all'], reasoning: { strategy: 'code' } },
      voter: { reasoning: { strategy: 'best_of' } },
      desk: { handoffs: ['porter'] },
      porter: { plugin_tools: ['all'] },
    }),
    reply({ text, body }) {
      const tools = body.tools?.map((tool) => tool.function.name) ?? [];
      if (text.includes('My bag')) return { calls: [[tools.includes('pack') ? 'pack' : tools[0], {}]] };
      if (text.includes('Six sevens')) return 'The answer is 42.';
      return text.includes('24 °C') ? 'It is warm.' : `\`\`\`js\n${program}\n\`\`\``;
    },
  });
  await ask('How is Rome?', 'coder');
  await answered('It is warm.');
  await button(/^Thought for/).click();
  await texts(page.locator('.step pre')).toEqual([program]);
  await texts(page.locator('.step .observation')).toEqual([1, 2].map(() => expect.stringContaining('Clear, 24 °C')));

  await ask('Six sevens?', 'voter');
  await page.getByText('2 of 2 attempts gave this answer').waitFor();
  await button(/^Thought for/).click();
  await texts(page.locator('.node .status')).toEqual(['chosen', 'chosen']);

  await ask('My bag, please.', 'desk');
  await page.getByText(/porter took over/).waitFor();
  await page.getByRole('status').getByText('Folding shirts').waitFor();
});
