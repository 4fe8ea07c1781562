import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { OUTCOMES } from '../../test/outcomes.js';
import { fitClassifier, learnedClassifier } from '../index.js';
import { strengthOf } from './features.js';
import { ridge } from './ridge.js';
import { WEIGHTS } from './shipped-weights.js';

const fixture = (name) => JSON.parse(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), 'utf8'));
const verdicts = (classifier, prompts) =>
  Promise.all(prompts.map(async (prompt) => (await classifier.classify(prompt)).complexity));

describe('the shipped weights', () => {
  const sum =
    'A baker sells 14 loaves a day for $3 each and pays $20 a week in rent. How much does she keep in 5 weeks?';

  it('are sound, and under 200 KB', () => {
    expect(JSON.stringify(WEIGHTS).length).toBeLessThan(200_000);
    expect(() => learnedClassifier({ weights: WEIGHTS })).not.toThrow();
  });

  it('are the default, at a share of 0.3', async () => {
    const explicit = learnedClassifier({ weights: WEIGHTS, threshold: WEIGHTS.percentiles[70] });
    expect(await learnedClassifier().classify(sum)).toEqual(await explicit.classify(sum));
  });

  it('score a query alike however it was typed', async () => {
    const { classify } = learnedClassifier();
    const typed = `\ufeff ${sum.toUpperCase().replaceAll(' ', '\u00a0').replace('.', '.\r\n')}\n`;
    expect((await classify(typed)).score).toBe((await classify(sum)).score);
  });

  it.each(['', '🙂', '这是什么？', 'x'.repeat(1e6)])('score odd query %#', async (query) => {
    expect(Math.abs((await learnedClassifier().classify(query)).score)).toBeLessThan(1);
  });
});

describe('fitting', () => {
  const weights = fitClassifier(OUTCOMES);

  it('solves the ridge problem', () => {
    const { bias, weights } = ridge(
      [
        { features: [0], target: 1 },
        { features: [1], target: 0 },
      ],
      2,
    );
    expect(bias).toBe(0.5);
    const [x, rarity] = [strengthOf([0]), Math.log(3)];
    expect(weights[0]).toBeCloseTo((0.5 * x * rarity) / (x * x * rarity + 2), 9);
  });

  it('carries over to new prompts, and through JSON', async () => {
    const classifier = learnedClassifier({ weights: JSON.parse(JSON.stringify(weights)), share: 0.5 });
    expect(await verdicts(classifier, ['Work out the tax on kites', 'Write a greeting'])).toEqual([
      'complex',
      'simple',
    ]);
  });

  it.each([0, 0.1, 0.5, 1])('calibrates to a share of %d', async (share) => {
    const prompts = Array.from(
      { length: 20 },
      (_, at) => `the tax owed ${'and '.repeat(at % 2)}${[...'bcdfghjklm'].slice(0, at / 2).join(' ')}`,
    );
    const threshold = await learnedClassifier().calibrate(prompts, share);
    const decided = await verdicts(learnedClassifier({ threshold: JSON.parse(JSON.stringify(threshold)) }), prompts);
    expect(decided.filter((verdict) => verdict === 'complex')).toHaveLength(20 * share);
  });

  it.each([
    [OUTCOMES.slice(0, 2), /2 distinct prompts, but needs 5/],
    [OUTCOMES.filter(({ weakCorrect }) => weakCorrect), /nothing to learn/],
    [[{ prompt: 'a', weak_correct: true }], /outcomes\[0\] needs weakCorrect/],
    [[{ prompt: 'a', weakCorrect: true, strongCorrect: 'false' }], /strongCorrect is "false"/],
  ])('refuses bad outcomes %#', (outcomes, message) => expect(() => fitClassifier(outcomes)).toThrow(message));

  it.each([
    [{ weights: { ...weights, version: 2 } }, /format 2.*upgrade/],
    [{ weights: { ...weights, values: weights.values.slice(9) } }, /weights.values is missing or damaged/],
    [{ share: 30 }, /share is 30/],
    [{ share: 0.3, threshold: 0 }, /got both/],
  ])('refuses bad options %#', (options, message) => expect(() => learnedClassifier(options)).toThrow(message));
});

it('reads format 1 as it always did', async () => {
  const { classify } = learnedClassifier({ weights: fixture('weights-v1.json') });
  for (const [prompt, score] of Object.entries(fixture('weights-v1-scores.json'))) {
    expect((await classify(prompt)).score).toBeCloseTo(score, 12);
  }
});
