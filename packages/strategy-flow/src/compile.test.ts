import { expect, it } from 'vitest';
import { chain } from '../test/harness.js';
import { flow } from './index.js';

const [a, b] = [
  { id: 'a', tool: 'echo', output: 'draft' },
  { id: 'judge', tool: 'echo' },
];
const edge = (fields) => ({ nodes: [a, b], edges: [{ from: 'a', to: 'judge', ...fields }] });
const node = (fields) => chain(a, { ...b, ...fields });

it.each([
  [undefined, '', 'the graph is missing'],
  [{ nodes: [] }, 'nodes', 'one node or more'],
  [{ nodes: [a, 'b'] }, 'nodes.1', 'node 2 is "b", but must be an object'],
  [{ nodes: [{ tool: 'echo' }] }, 'nodes.0.id', 'node 1: id is missing'],
  [{ nodes: [a, a] }, 'nodes.1.id', 'node "a": id is used twice'],
  [{ nodes: [a, b] }, 'nodes.1', 'node "judge" cannot be reached from "a"'],
  [{ nodes: [{ id: 'end' }] }, 'nodes.0.id', 'finishes a flow'],
  [{ nodes: [a], entry: 'x' }, 'entry', 'entry is "x", but there is no such node'],
  [{ nodes: [a], output: 'drafy' }, 'output', 'did you mean "draft"'],
  [{ nodes: [a], maxNodeExecutions: 0 }, 'maxNodeExecutions', 'is 0, but must be a whole number'],
  [{ nodes: [a], maxNodeExecutions: 1e9 }, 'maxNodeExecutions', 'at most 10000'],
  [node({ on_error: 'skip' }), 'nodes.1.on_error', 'did you mean "onError"'],
  [node({ onError: 'ignore' }), 'nodes.1.onError', 'node "judge": onError is "ignore"'],
  [node({ agent: 'x' }), 'nodes.1.agent', 'cannot go with tool'],
  [node({ tool: undefined, input: 'x' }), 'nodes.1.input', 'nowhere to go'],
  [node({ output: 'trigger' }), 'nodes.1.output', 'holds the task'],
  [node({ input: '{"a": {{.draft}},}' }), 'nodes.1.input', 'not valid JSON'],
  [node({ input: { list: ['{{.drat}}'] } }), 'nodes.1.input.list.0', 'did you mean "draft"'],
  [node({ input: { text: { '{ .draft }': null } } }), 'nodes.1.input.text', 'put a template in quotes'],
  [edge({ to: 'jugde' }), 'edges.0.to', 'edge 1 (a → jugde): to is "jugde", but there is no such node: did you mean'],
  [edge({ from: 'z' }), 'edges.0.from', 'no such node'],
  [edge({ if: '.draft' }), 'edges.0.if', 'always true'],
  [edge({ if: '{{.draft}} == 1' }), 'edges.0.if', 'always true'],
  [edge({ if: { '{ .draft }': null } }), 'edges.0.if', 'in YAML, in quotes'],
  [edge({ maxIterations: 1.5 }), 'edges.0.maxIterations', 'edge 1 (a → judge): maxIterations is 1.5'],
])('refuses bad graph %#, at %s', (graph, path, message) => {
  const expected = path ? path.split('.').map((key) => (/^\d$/.test(key) ? Number(key) : key)) : [];
  expect(() => flow(graph)).toThrow(
    expect.objectContaining({ code: 'bad_config', path: expected, message: expect.stringContaining(message) }),
  );
});

it('takes numbers as ids, and a key with no value as left out', () => {
  const graph = {
    nodes: [{ id: 1, input: null }, { id: 2 }],
    edges: [
      { from: 1, to: 2, if: null },
      { from: 2, to: null },
    ],
  };
  expect(flow(graph).config).toMatchObject({ entry: '1', nodes: ['1', '2'] });
});

it('exports Mermaid in which names and conditions stay text', () => {
  const id = 'x"] --> <b>';
  const edges = [{ from: 'a', to: id, maxIterations: 3 }, { from: id, to: 'a', if: '{{eq .draft "|"}}' }, { from: id }];
  expect(
    flow({ nodes: [a, { id }], edges })
      .toMermaid()
      .split('\n  '),
  ).toEqual([
    'flowchart TD',
    'begin(["start"])',
    'n0["a: echo"]',
    'n1{"x#34;#93; --#62; #60;b#62;"}',
    'finish(["end"])',
    'begin --> n0',
    'n0 -->|"at most 3"| n1',
    'n1 -->|"eq .draft #34;#124;#34;"| n0',
    'n1 --> finish',
  ]);
});
