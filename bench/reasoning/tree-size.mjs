// Time and memory for each node, as a tree grows: node --expose-gc bench/reasoning/tree-size.mjs (after a build)
import { createAgent, memoryJournal } from '@mull/core';
import { drawTree, treeOfThoughts } from '@mull/strategy-tot';
import { recordedModel } from './recording.mjs';

const SHAPES = { chain: () => 1, bushy: () => 4, flat: (nodes) => nodes };

function heapUsed() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

async function grow(shape, nodes) {
  const width = SHAPES[shape](nodes);
  let scored = 0;
  const strategy = treeOfThoughts({
    search: 'best-first',
    maxDepth: Infinity,
    propose: () => Array.from({ length: width }, (_, at) => `Move ${at}`),
    evaluate: () => 0.5 + ((scored++ * 37) % 100) / 200,
    verify: () => false,
  });
  const model = recordedModel(() => 'unused');
  const agent = createAgent({ model, strategy, journal: memoryJournal(), limits: { maxSteps: nodes / width } });
  const [before, start] = [heapUsed(), performance.now()];
  const { trace, runId } = await agent.run('Grow.');
  const lines = drawTree(trace).split('\n').length;
  const microseconds = (1000 * (performance.now() - start)) / lines;
  const bytes = (heapUsed() - before) / lines;
  // Read after the heap is measured, so that the trace and the journal are still alive then.
  const { length: entries } = await agent.options.journal.read(runId);
  return {
    shape,
    nodes: trace.metadata.nodes,
    entries,
    'µs a node': Math.round(microseconds),
    'bytes a node': Math.round(bytes),
  };
}

await grow('bushy', 1000);
const rows = [];
for (const shape of Object.keys(SHAPES)) for (const nodes of [1000, 5000, 20_000]) rows.push(await grow(shape, nodes));
console.table(rows);
