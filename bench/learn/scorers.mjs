// One scorer for every arm. They forgive form, so that no arm wins by being tidier.

const plain = (value) =>
  `${value}`
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

/** The reply is the label, apart from case and punctuation, or ends with it after "Answer:". A JSON wrapper is forgiven. */
export function sameLabel(answer, { expected }) {
  const said = /^\s*\{\s*"[^"]*"\s*:\s*"([^"]*)"\s*\}\s*$/.exec(answer)?.[1] ?? answer.split(/answer\W*:/i).at(-1);
  return plain(said) === plain(expected);
}

/** The share of fields that are right, among those that either side fills. A task is right when that is 1. */
export function fieldScore(answer, { expected }) {
  let got;
  try {
    got = JSON.parse(/\{[\s\S]*\}/.exec(answer)?.[0]);
  } catch {
    return 0;
  }
  const keys = [...new Set([...Object.keys(expected), ...Object.keys(got).filter((key) => plain(got[key] ?? ''))])];
  return keys.length
    ? keys.filter((key) => plain(got[key] ?? '') === plain(expected[key] ?? '')).length / keys.length
    : 1;
}
