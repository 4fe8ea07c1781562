import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { careful, doubler, sums } from '../../test/sums.js';
import { compare, htmlReport, textReport } from '../index.js';

const report = async (agent, options = {}) =>
  htmlReport(await compare({ agent, strategies: [careful], tasks: sums(4), ...options }));

it('plots accuracy against cost, or against tokens when there are no prices', async () => {
  const priced = await report({ model: doubler(), prices: { scripted: { input: 1, output: 1 } } });
  expect(priced).toContain('>Cost per task<');
  const [plain, better] = [...priced.matchAll(/<circle cx="(\d+)" cy="(\d+)"/g)].map((found) =>
    found.slice(1).map(Number),
  );
  expect(better[0]).toBeGreaterThan(plain[0]);
  expect(better[1]).toBeLessThan(plain[1]);
  expect(await report({ model: doubler() })).toContain('>Tokens per task<');
});

it('picks the cheaper of two that tie, before all else, and never one that got nothing right', async () => {
  const comparison = await compare({
    agent: { model: doubler() },
    strategies: { dear: careful, cheap: careful },
    tasks: sums(20),
  });
  const [plain, dear, cheap] = comparison.strategies;
  dear.perTask.tokens = 3 * cheap.perTask.tokens;
  const line = 'Pick cheap: at 100.0% it ties with dear, for 33% of the tokens.';
  expect(textReport(comparison).split('\n\n')[1]).toBe(line);
  expect(htmlReport(comparison)).toContain(`scoring</p>\n<p class="pick">${line}</p>`);
  plain.versusBest.verdict = 'noise';
  plain.beatenBy = [];
  expect(textReport(comparison)).toMatch(/Pick plain: .* is within noise of cheap's 100.0%/);
  plain.accuracy = 0;
  expect(textReport(comparison)).toContain(line);
});

it('keeps text from tasks, models and names as text, and loads nothing', async () => {
  const markup = '"></title></pre><img src=x>';
  const page = await report(
    { name: markup, model: doubler(() => markup) },
    { strategies: { [markup]: careful }, tasks: [{ id: markup, input: `1 ${markup}`, expected: markup }] },
  );
  expect(page).toContain('&#60;img src=x&#62;');
  expect(page).not.toMatch(/<(img|script|link)|url\(|https?:/);
});

it('draws no broken figure when nothing was spent, or nothing finished', async () => {
  const free = doubler(() => ({ text: 'No.', usage: { inputTokens: 0, outputTokens: 0 } }));
  expect(await report({ model: free })).not.toMatch(/NaN|Infinity|undefined/);
  expect(await report({ model: doubler() }, { signal: AbortSignal.abort() })).toContain(
    'leaves out 4 unfinished tasks',
  );
});

it('reports on a comparison stored in format 1', () => {
  const stored = JSON.parse(readFileSync(new URL('../../fixtures/comparison-1.json', import.meta.url), 'utf8'));
  expect(textReport(stored)).toMatch(/^careful +1\/1 +100\.0% +20\.7–100\.0% +0 +2\.0 +0\.0 +200 +– /m);
  expect(htmlReport(stored)).toContain('<pre>It is 0.</pre>');
});
