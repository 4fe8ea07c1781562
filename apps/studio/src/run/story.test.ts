import { expect, test } from 'vitest';
import { graphsOf, winningPath } from '../picture/graph';
import { tell } from './story';

const story = (...events) => tell(events.map((event, at) => ({ runId: 'r', scope: '', seq: at + 1, at, ...event })));
const step = (fields) => ({
  type: 'reasoning.step',
  step: { type: 't', content: '', metadata: {}, scope: '', ...fields },
});
const call = { type: 'tool.call', id: 'c1', name: 'pay', input: {} };

test('a preamble leaves the answer, and stays with its call until a step tells of that call', () => {
  const start = [{ type: 'text.delta', text: 'Paying.' }, { type: 'text.discard', reason: 'preamble' }, call];
  expect(story(...start)).toMatchObject({ answer: '', rows: [{ call: { name: 'pay', preamble: 'Paying.' } }] });
  const { rows } = story(...start, step({ content: 'I paid.', tool: 'pay', metadata: { callId: 'c1' } }));
  expect(rows).toMatchObject([{ step: { content: 'I paid.' }, call: { name: 'pay' } }]);
});

test('thinking is shown until a step repeats it', () => {
  const thought = { type: 'thinking.delta', text: 'Hmm.' };
  expect(story(thought, step({ content: 'Other.' }), { type: 'a.later.kind' }).thinking).toBe('Hmm.');
  expect(story(thought, step({ content: 'Hmm.\nSo.' })).thinking).toBe('');
});

test('a node keeps what an update leaves out, and one id in two sub-runs is two nodes', () => {
  const { rows } = story(
    step({ content: 'Root', node: { id: 'a', parents: ['unknown'], state: 'running' } }),
    step({ content: 'Leaf', node: { id: 'b', parents: ['a'], score: 0.5 } }),
    step({ content: 'Inner', scope: 'x#1', node: { id: 'b' } }),
    step({ node: { id: 'b', state: 'chosen' } }),
  );
  const [outer, inner] = graphsOf(rows, false);
  expect(outer.nodes).toMatchObject([
    { id: 'a', parents: [], state: 'stopped' },
    { id: 'b', parents: ['a'], state: 'chosen', score: 0.5, text: 'Leaf' },
  ]);
  expect(inner).toMatchObject({ scope: 'x#1', nodes: [{ text: 'Inner', state: undefined }] });
  expect([...winningPath(outer.nodes)]).toEqual(['b', 'a']);
});
