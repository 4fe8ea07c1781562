// One scorer for every arm, as `mull compare --score` takes it. It forgives form, so that no arm wins by being tidier.

/** What a reply last boxes or calls its answer, or else all of it. */
function final(text) {
  const marked = [
    ...text.matchAll(/\\boxed\{((?:[^{}]|\{[^{}]*\})*)\}|answer(?: is)?\**:\**\s*(.+)|answer is\**\s*(.+)/gi),
  ].at(-1);
  return (marked?.slice(1).join('') ?? text).replace(/\\text(?:bf)?/g, '');
}
const lastNumber = (text) =>
  Number(
    text
      .replace(/\{,\}|,(?=\d{3})|\\!/g, '')
      .match(/-?\d*\.?\d+(?:e[+-]?\d+)?/g)
      ?.at(-1),
  );
const words = (text) =>
  text
    .toLowerCase()
    .match(/[\w&'./-]*\w/g)
    ?.join(' ') ?? '';

export default function score(answer = '', { input, expected }) {
  const [said, gold] = [final(answer), `${expected}`];
  if (!Number.isNaN(Number(gold))) {
    const got = [lastNumber(said), lastNumber(answer)].find((value) => !Number.isNaN(value));
    return Math.abs(got - Number(gold)) <= (Number.isInteger(Number(gold)) ? 1e-3 : 0.011);
  }
  if (/^\([A-Z]\)$/.test(gold)) {
    const letter = [...said.matchAll(/\(([A-Z])\)|^\W*([A-Z])\b/g)].at(-1)?.slice(1).join('');
    return letter ? letter === gold[1] : words(said) === words(input.split(gold)[1].split('\n')[0]);
  }
  return gold.includes(' ') ? words(said).endsWith(words(gold)) : words(said).split(' ').includes(words(gold));
}
