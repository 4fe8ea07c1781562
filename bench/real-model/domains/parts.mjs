// What the made-up domains share. Each is a model-written generator: given a seed, it makes tools, and tasks with
// computed answers.

/** Gives a function that draws a whole number below its argument. */
export function seeded(seed) {
  let state = Math.imul(seed + 1, 2654435761);
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** A look-up whose failure does not say what was wrong. `types` gives each argument's. */
export function tool(name, description, types, find) {
  const properties = Object.fromEntries(Object.entries(types).map(([key, type]) => [key, { type }]));
  function execute(input) {
    const found = find(input);
    if (found === undefined) throw new Error('Not found.');
    return found;
  }
  const input = { type: 'object', properties, required: Object.keys(types) };
  return { name, description, readOnly: true, input, execute };
}

/** One task of each kind, about subjects that change with the seed. A kind gives a question and its answer. */
export const tasksOf = (domain, seed, kinds, subjects) =>
  kinds.map((kind, at) => {
    const [input, expected] = kind(subjects[(seed + at) % subjects.length]);
    return { id: `${domain}-${seed}-${at}`, input, expected };
  });

/** Words a tool's description, which with `terse` leaves out what the tool returns. */
export const described =
  ({ terse } = {}) =>
  (purpose, shape) =>
    terse ? purpose : `${purpose} Gives ${shape}.`;
