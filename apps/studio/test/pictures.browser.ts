import { expect, test } from 'vitest';
import { openStudio, texts } from './studio.js';
import { PUZZLE } from './team.js';

test('the thought tree shows scores, pruned branches and the winning path, and takes the arrow keys', async () => {
  const { page, ask, follow } = await openStudio();
  await ask(PUZZLE, 'puzzler');
  await follow('Inspect');
  await page.getByText('12 nodes · 6 pruned').waitFor();
  await texts(page.locator('.node[data-winner=true] .score')).toEqual(['0.70', '0.90', '1.00']);
  expect(await page.locator('.edge[data-winner=true]').count()).toBe(3);
  expect(await page.getByRole('option', { name: /Pair the eights/ }).textContent()).toMatch(/pruned0\.20$/);

  const detail = page.locator('figcaption p');
  await texts(detail).toEqual(['8 ÷ 1/3 = 24']);
  await page.getByRole('listbox').press('ArrowLeft');
  await page.keyboard.press('ArrowDown');
  await texts(detail).toEqual(['8/3 × 3 = 8. Left: 8, 8']);
});

test('a flow is drawn with each state, and no node on another', async () => {
  const { page, ask, follow } = await openStudio();
  await ask('A haiku.', 'editor');
  await follow('Inspect');
  await texts(page.locator('.node .status')).toEqual(['done', 'done', 'done', 'done']);
  expect(await page.locator('.edge[data-state=done]').count()).toBe(3);
  const boxes = await Promise.all((await page.locator('.node').all()).map((node) => node.boundingBox()));
  const overlap = (a, b) => a !== b && Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height;
  expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
});

test.each([
  ['bushy', 3, 9],
  ['flat', 5000, 2],
  ['chained', 1, 5000],
])("a third party's %s tree of 5,000 nodes is drawn from its steps, a screenful at a time", async (_, width, path) => {
  const { page, ask, follow } = await openStudio();
  await ask(`5000 ${width}`, 'gardener');
  await follow('Inspect');
  await texts(page.getByRole('listbox').getByRole('option', { selected: true })).toEqual(['Shoot 4999chosen0.90']);
  expect(await page.locator('.node').count()).toBeLessThan(200);
  await page.getByRole('listbox').press('ArrowLeft');
  await texts(page.locator('figcaption p')).toEqual([`Shoot ${Math.floor(4998 / width)}`]);
  await texts(page.locator('figcaption .status')).toEqual(['budding']);
  await page.getByLabel('Path only').check();
  if (path < 200) await expect.poll(() => page.locator('.node').count()).toBe(path);
});

test('3,000 steps are drawn a screenful at a time, to the last', async () => {
  const { page, ask, follow } = await openStudio();
  await ask('3000 0', 'gardener');
  await follow('Inspect');
  await page.getByRole('tab', { name: /Steps\s*3,000/ }).waitFor();
  await expect
    .poll(async () => {
      await page.locator('.window').evaluate((list) => list.scrollTo(0, list.scrollHeight));
      return page.locator('.step-text').last().textContent();
    })
    .toBe('Shoot 2999');
  expect(await page.locator('.step').count()).toBeLessThan(100);
});
