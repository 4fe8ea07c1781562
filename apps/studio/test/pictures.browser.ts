import { expect, test } from 'vitest';
import { openStudio, texts } from './studio.js';
import { only, PUZZLE } from './team.js';

test('the thought tree shows scores, pruned branches and the winning path, and takes the arrow keys', async () => {
  const { page, ask, follow } = await openStudio();
  await ask(PUZZLE, 'puzzler');
  await follow('Inspect');
  await page.getByText('12 nodes · 6 pruned').waitFor();
  await texts(page.locator('.node[data-winner=true] .score')).toEqual(['0.70', '0.90', '1.00']);
  expect(await page.locator('.edge[data-winner=true]').count()).toBe(3);
  expect(await page.getByRole('option', { name: /Pair the eights/ }).textContent()).toMatch(/pruned0\.20$/);

  expect(await page.locator('.node[data-state=pending]').count()).toBe(0);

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
  expect(await page.locator('.edge[data-state=done]').count()).toBe(4);
  const boxes = await Promise.all((await page.locator('.node').all()).map((node) => node.boundingBox()));
  const overlap = (a, b) => a !== b && Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height;
  expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
});

test('a loop shows its way back, and each visit with all of its result, on a phone too', async () => {
  const LONG = 'word '.repeat(400).trim();
  const workflow = {
    nodes: [
      { id: 'write', prompt: 'Flow: write' },
      { id: 'judge', prompt: 'Flow: judge', on_error: 'skip' },
    ],
    edges: [
      { from: 'write', to: 'judge', max_iterations: 3 },
      { from: 'judge', to: 'write', max_iterations: 2 },
    ],
  };
  let judged = 0;
  const { page, ask, follow, tab } = await openStudio({
    files: only({ editor: { reasoning: { strategy: 'flow' }, workflow } }),
    reply: ({ text }) => (!text.includes('Flow: judge') ? 'A draft.' : ++judged < 3 ? { status: 400 } : LONG),
  });
  await ask('A haiku.', 'editor');
  await page.setViewportSize({ width: 390, height: 700 });
  await follow('Inspect');
  await texts(page.locator('.node')).toEqual(['writedone3 visits', 'judgedone3 visits2 failed']);
  expect(await page.locator('.edge[marker-end]').count()).toBe(2);
  expect((await page.locator('.node').first().boundingBox()).width).toBe(216);
  await page.locator('.node').last().click();
  await texts(page.locator('.visit .status')).toEqual(['failed', 'failed', 'done']);
  expect(await page.locator('.visit p').last().textContent()).toBe(LONG);
  const { y, height } = await page.locator('figcaption').boundingBox();
  expect(y + height).toBeLessThanOrEqual(701);
  await tab('Steps');
  await texts(page.locator('.step-head span:not(.figure)')).toEqual([
    ...['write · done', 'judge · failed', 'write · visit 2 · done', 'judge · visit 2 · failed'],
    ...['write · visit 3 · done', 'judge · visit 3 · done'],
  ]);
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
