import { expect, test } from 'vitest';
import { doubleClick, openStudio, texts } from './studio.js';
import { only } from './team.js';

const book = (to) => ['book_train', { to }];
const outcomes = (page) => texts(page.locator('.outcome .status'));

test.each([
  ['Approve', 'done'],
  ['Deny', 'denied'],
])(
  'a double-click on %s decides one of two calls, whose result shows while the other waits',
  async (choice, outcome) => {
    const { page, ask, button } = await openStudio({
      reply: ({ results }) => (results.length ? 'Done.' : { calls: [book('Bergen'), book('Bodø')] }),
    });
    await page.setViewportSize({ width: 1280, height: 520 });
    await ask('Book both.', 'concierge');
    const lower = page.locator('.approval').nth(1);
    const { height } = await lower.boundingBox();
    await doubleClick(button(choice).nth(1));
    await outcomes(page).toEqual([outcome]);
    await texts(page.locator('.observation')).toEqual([expect.stringMatching(/Booked to Bodø|declined/)]);
    expect((await lower.boundingBox()).height).toBe(height);
    await page.getByRole('region', { name: 'Approve book_train?' }).getByText('Bergen').waitFor();
  },
);

test('a control that has just appeared or moved takes no click, and a card decided elsewhere stays', async () => {
  const { page, ask, api, button, answered } = await openStudio({
    reply: ({ results }) => (results.length < 2 ? { calls: [book(`Stop ${results.length}`)] } : 'Done.'),
  });
  await ask('Book one after the other.', 'concierge');
  await button('Approve').waitFor();
  // From inside the page, so that each click comes at once however busy the machine is.
  await page.evaluate(`
    const last = () => [...document.querySelectorAll('.approval .primary')].at(-1);
    window.hit = () => last().dispatchEvent(new MouseEvent('click', { bubbles: true, detail: 1 }));
    const first = last();
    new MutationObserver((_, observer) => last() !== first && (observer.disconnect(), hit()))
      .observe(document.body, { childList: true, subtree: true });
  `);
  const [{ id }] = (await api('GET', '/runs')).runs;
  const pending = async () => (await api('GET', `/runs/${id}`)).pending;
  await api('POST', '/chat/confirm', { run_id: id, call_id: (await pending())[0].id, approved: true });
  await outcomes(page).toEqual(['done']);
  await button('Approve').click({ trial: true });
  await page.evaluate(`document.querySelector('.turn').style.paddingTop = '40px'; hit()`);

  await button('Edit arguments').click();
  await page.getByLabel('Arguments, as JSON').fill('{ "to": "Tromsø"');
  await button('Approve').click();
  await page.getByText('The arguments are not JSON').waitFor();
  expect(await pending()).toMatchObject([{ input: { to: 'Stop 1' } }]);
  await page.getByLabel('Arguments, as JSON').fill('{ "to": "Tromsø" }');
  await button('Approve').click();
  await answered('Done.');
  const { audit } = await api('GET', `/runs/${id}/audit`);
  expect(audit.map(({ input }) => input.to)).toEqual(['Stop 0', 'Tromsø']);
});

test('a denial carries its reason, and a question takes a choice or any answer', async () => {
  const ask_user = ['ask_user', { question: 'Which day?', choices: ['Monday', 'Friday'] }];
  const { page, ask, button, answered } = await openStudio({
    files: only({ concierge: { builtins: ['ask_user'], plugin_tools: ['all'], confirm_tools: ['book_train'] } }),
    reply: ({ results }) =>
      results.length < 3 ? { calls: [results.length ? ask_user : book('Oslo')] } : results.join(' / '),
  });
  await ask('Book.', 'concierge');
  await page.getByLabel('Reason, if you deny it').fill('Ask me first');
  await button('Deny').click();
  await button('Friday').click();
  await outcomes(page).toEqual(['denied', 'answered']);
  await page.getByRole('textbox', { name: 'Your answer' }).fill('Sunday');
  await button('Answer').click();
  await answered('"Ask me first" / Friday / Sunday');
});
