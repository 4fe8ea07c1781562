// Replays GPT-4's Game of 24 trees (princeton-nlp/tree-of-thought-llm) as the model behind the example's strategy.
import { createAgent, textOf } from '@mull/core';
import { strategies } from '../../examples/game-of-24/plugin.mjs';
import { readRows, recordedModel } from './recording.mjs';

/** Three votes of "sure". */
const TOP_VALUE = 60;
/** High enough that every search ends by itself. */
const LIMITS = { maxSteps: 1000, maxModelCalls: 1000 };

/** The strategy sees the recording only as replies to its requests: a state's moves, or one state's value. */
function replay(nodes) {
  const find = (path) => {
    let at = -1;
    for (const move of path) {
      at = nodes.findIndex(([parent, text]) => parent === at && text.trim() === move);
      if (at < 0) throw new Error(`"${move}" was never proposed.`);
    }
    return at;
  };
  return recordedModel(({ messages }) => {
    const prompt = textOf(messages.at(-1).content);
    const read = (label) => JSON.parse(new RegExp(`^${label}: (.*)`, 'm').exec(prompt)?.[1] ?? 'null');
    const [path, options] = [read('Moves so far') ?? [], read('Options')];
    if (options) {
      if (options.option2) throw new Error('A request may rate only one state.');
      return { option1: (10 * nodes[find([...path, options.option1])][2]) / TOP_VALUE };
    }
    const state = find(path);
    return { options: nodes.filter(([parent]) => parent === state).map(([, text]) => ({ text, final: false })) };
  });
}

/** Shares no code with the strategy's verifier. */
function solves(puzzle, answer) {
  const expression = /^([\d +\-*/()]+) = 24$/.exec(answer)?.[1];
  const numbers = (text) => text.match(/\d+/g).sort().join();
  return (
    !!expression && numbers(expression) === numbers(puzzle) && Math.abs(Function(`return ${expression}`)() - 24) < 1e-9
  );
}

async function play(trees, options) {
  const strategy = strategies.game_of_24({ evaluation: 'separate', ...options });
  let [solved, calls] = [0, 0];
  for (const { puzzle, nodes } of trees) {
    const model = replay(nodes);
    const result = await createAgent({ model, strategy, limits: LIMITS }).run(puzzle);
    if (result.error) throw new Error(`${puzzle}: ${result.error.message}`);
    if (solves(puzzle, result.answer)) solved++;
    calls += model.calls;
  }
  return { solved, calls: calls / trees.length };
}

export async function measure({ data }) {
  const trees = await readRows(data, 'game24_tot_gpt4.jsonl');
  return {
    ...(await play(trees, {})),
    puzzles: trees.length,
    unpruned: await play(trees, { pruneBelow: 0 }),
    beam5: await play(trees, { search: 'beam', beamWidth: 5 }),
  };
}
