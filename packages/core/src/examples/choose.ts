import type { AgentOptions } from '../contracts/agent.js';
import type { ChosenExample, Example, ExampleOptions } from '../contracts/example.js';
import { badConfig } from '../errors.js';
import { checkOptions } from '../options.js';
import { embeddedVectors, termVectors } from './vectors.js';

type Given = AgentOptions['examples'];
type Ranker = (text: string, count: number, perAnswer: number) => Promise<ChosenExample[]>;

const optionsOf = (given: Given = []) => (Array.isArray(given) ? { items: given } : given) as ExampleOptions;

export function checkExamples(given: Given): void {
  const options = optionsOf(given);
  checkOptions('examples', options, { items: 'array', count: 'count', perAnswer: 'count', embed: 'function' });
  if (!options.items) throw badConfig('examples has no items: give a list, or { items, count }.');
  for (const [at, example] of options.items.entries()) {
    const owner = `examples[${at}]`;
    checkOptions(owner, example, { input: 'string', answer: 'any', program: 'string', calls: 'array' });
    const { input, answer, program, calls } = example;
    if (!input?.trim()) throw badConfig(`${owner} has no input: give its task as text.`);
    if (answer === undefined && (options.perAnswer || !(program || calls))) {
      throw badConfig(`${owner} has no answer: give one${options.perAnswer ? '' : ', or a program or calls'}.`);
    }
  }
}

/** Agents that share a list share its index, which is built when a run first needs it. */
const rankers = new WeakMap<readonly Example[], { madeFor: unknown[]; ranker: Promise<Ranker> }>();

/** The examples that a run of this task is given, the nearest last. */
export async function chooseExamples(given: Given, task: string): Promise<ChosenExample[] | undefined> {
  const { items, count = 6, perAnswer = 0, embed } = optionsOf(given);
  if (!items.length) return undefined;
  const madeFor = [items.length, perAnswer > 0, embed];
  let known = rankers.get(items);
  if (!known?.madeFor.every((value, at) => value === madeFor[at])) {
    known = { madeFor, ranker: (perAnswer ? byAnswer : byInput)([...items], embed) };
    rankers.set(items, known);
    known.ranker.catch(() => rankers.delete(items));
  }
  const nearestFirst = await (await known.ranker)(task, count, perAnswer);
  // A copy, so that a live run sees what a replay will, and no strategy can change the agent's list.
  return JSON.parse(JSON.stringify(nearestFirst.reverse()));
}

const vectorsOf = async (texts: string[], embed: ExampleOptions['embed']) =>
  embed ? embeddedVectors(texts, embed) : termVectors(texts);

/** The `count` positions with the highest scores, best first, without sorting them all. */
function best(positions: Iterable<number>, scores: ArrayLike<number>, count: number): number[] {
  const top: number[] = [];
  for (const position of positions) {
    let place = top.length;
    while (place && (scores[top[place - 1] as number] as number) < (scores[position] as number)) place--;
    if (place < count) top.splice(place, 0, position);
    if (top.length > count) top.pop();
  }
  return top;
}

async function byInput(items: Example[], embed: ExampleOptions['embed']): Promise<Ranker> {
  const vectors = await vectorsOf(
    items.map(({ input }) => input),
    embed,
  );
  const forms = [true, false].map((coded) => [...items.keys()].filter((at) => !!items[at]?.program === coded));
  return async (text, count) => {
    const scores = await vectors.similarities(text);
    const chosen = forms.flatMap((positions) => best(positions, scores, count));
    return best(chosen, scores, Infinity).map((at) => items[at] as Example);
  };
}

/** Ranks each answer by the centroid of its examples and its own words, which beats its single nearest example. */
async function byAnswer(items: Example[], embed: ExampleOptions['embed']): Promise<Ranker> {
  const members = new Map<string, number[]>();
  for (const [at, { answer }] of items.entries()) {
    const key = JSON.stringify(answer);
    members.get(key)?.push(at) ?? members.set(key, [at]);
  }
  const vectors = await vectorsOf([...items.map(({ input }) => input), ...members.keys()], embed);
  const groups = [...members.values()].map((own, at) => {
    const all = [...own, items.length + at];
    return { own, all, length: vectors.lengthOfSum(all) };
  });
  return async (text, count, perAnswer) => {
    const scores = await vectors.similarities(text);
    const nearness = groups.map(({ all, length }) => all.reduce((sum, at) => sum + (scores[at] ?? 0), 0) / length);
    const chosen = best(groups.keys(), nearness, count).flatMap((group) =>
      best(groups[group]?.own ?? [], scores, perAnswer).map((at) => ({ ...items[at], similarity: nearness[group] })),
    );
    return chosen.slice(0, count) as ChosenExample[];
  };
}
