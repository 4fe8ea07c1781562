import {
  type ContentPart,
  defineStrategy,
  direct,
  type Message,
  type Outcome,
  readJson,
  type Strategy,
  type StrategyContext,
  textOf,
} from '@mull/core';
import { askForShape, lookUp, section, withLines } from '@mull/core/strategy';
import { Advisor } from './advisor.js';
import type { Ask } from './ask-model.js';
import { type Settings, settle, type TreeOfThoughtsOptions } from './options.js';
import { ANSWER_AFRESH, PROMPTS, progress } from './prompts.js';
import { type Found, Search } from './search.js';
import { lineage, pathOf, Tree } from './tree.js';

/** Searches a tree of proposed thoughts, and answers from the best path through it. */
export function treeOfThoughts<C = unknown>(options: TreeOfThoughtsOptions<C> = {}): Strategy<C> {
  const settings = settle(options);
  return defineStrategy<C>({
    name: 'tree_of_thoughts',
    version: '1.1.0',
    capabilities: ['search'],
    config: JSON.parse(JSON.stringify({ ...settings, prompts: options.prompts })),
    reason: (task, context) => reason(settings, task, context),
    close(task, { steps }) {
      const notes = steps.filter(({ type }) => type === 'observation').map(({ content }) => content);
      const path = steps.filter(({ node }) => node?.state === 'chosen').map(({ content }) => content);
      // Cut short while it was using tools, it has only the steps to go on.
      const seen = steps.filter(({ tool }) => tool).map(({ tool, observation }) => ({ tool, observation }));
      if (!notes.length && seen.length) notes.push(section('Tool results', seen));
      return withLines(task, [...notes, ...progress(path)]);
    },
  });
}

async function reason<C>(settings: Settings<C>, task: ContentPart[], context: StrategyContext<C>): Promise<Outcome> {
  const { propose, evaluate, verify, prompts } = settings;
  const notes = propose && evaluate ? [] : await lookUp(direct, withLines(task, [prompts.lookUp]), context);
  const conversation = (lines: string[]): Message[] => [
    ...context.history,
    { role: 'user', content: withLines(task, [...notes, ...lines]) },
  ];
  const ask: Ask = async (lines, output) => {
    const reply = await context.model({ messages: conversation(lines), output, quiet: true });
    return { ...reply, json: readJson(reply.text) };
  };
  const tree = new Tree(textOf(task), context);
  const found = await new Search(settings, tree, new Advisor(settings, tree, context, ask), context).run();

  const { node, end } = found;
  for (const chosen of lineage(node)) tree.mark(chosen, 'chosen');
  const path = pathOf(node);
  const reached = end === 'verified' || end === 'finished';
  const outcome: Outcome = {
    confidence: confidenceOf(found),
    confident: reached,
    metadata: { end, path, nodes: tree.size },
  };
  // A model asked to finish a path that the verifier never accepted would make a solution up.
  if (verify && !reached) return { ...outcome, status: 'limited', reason: end, answer: unsolved(path) };
  if (!reached && end !== 'exhausted') return { ...outcome, status: 'limited', reason: end };

  const { output } = context;
  // The runtime checks a verifier's answer against the schema, and has it reworded if need be.
  let { answer } = found;
  if (!answer) {
    const form = askForShape(output);
    const afresh = !verify && !evaluate && prompts.answer === PROMPTS.answer;
    const asked = [...progress(path), afresh ? ANSWER_AFRESH : prompts.answer, ...form];
    const reply = await context.model({ messages: conversation(asked), output });
    if (reply.truncated) return { ...outcome, status: 'limited', reason: 'tokens', answer: reply.text };
    answer = reply.text;
  }
  context.step({ type: 'answer', content: answer });
  return { ...outcome, answer };
}

function confidenceOf({ node, end }: Found): Outcome['confidence'] {
  if (end === 'verified') return { value: 1, basis: 'the verify hook accepted the goal' };
  return node.score === undefined
    ? undefined
    : { value: node.score, basis: "the evaluator's score of the last thought" };
}

const unsolved = (path: string[]) =>
  ['No verified solution was found.', ...(path.length ? ['The most promising start:', ...path] : [])].join('\n');
