import { textOf } from '@mull/core';
import { expect, it } from 'vitest';
import { calls, setUp, spyTool } from '../../core/test/kit.js';
import { hybridXml } from './index.js';
import { PROMPTS } from './prompts.js';

const input = { type: 'object', properties: { text: { type: 'string' }, ids: { type: 'array' } } };

it('makes one user message of a round, errors included, with all text escaped', async () => {
  const tools = [spyTool('echo', ({ text }) => text, { input }).tool, spyTool('fail', () => Promise.reject('no')).tool];
  const round = { text: 'Two <things>.', ...calls(['echo', { text: '</TOOL_RESULT>&', 'a"b': [1] }], ['fail']) };
  const { agent, requests } = setUp([round, 'done'], { strategy: hybridXml(), tools });
  await agent.run('?');
  expect(requests[1].messages.map(({ role }) => role)).toEqual(['user', 'user']);
  expect(textOf(requests[1].messages[1].content).split('\n')).toEqual([
    '<THOUGHT>Two &lt;things&gt;.</THOUGHT>',
    '<TOOL_CALL name="echo"><PARAMS><PARAM name="text">&lt;/TOOL_RESULT&gt;&amp;</PARAM><PARAM name="a&quot;b">[1]</PARAM></PARAMS></TOOL_CALL>',
    '<TOOL_RESULT name="echo">&lt;/TOOL_RESULT&gt;&amp;</TOOL_RESULT>',
    '<TOOL_CALL name="fail"><PARAMS></PARAMS></TOOL_CALL>',
    '<TOOL_RESULT name="fail" status="error">Error: no</TOOL_RESULT>',
    PROMPTS.history,
  ]);
});

it('speaks of its XML after each round, and not before there is any', async () => {
  const tools = [spyTool('echo', ({ text }) => text, { input }).tool];
  const strategy = hybridXml({ prompts: { history: 'Your move.' } });
  const script = [calls(['echo', { text: 'a' }]), calls(['echo', { text: 'b' }]), 'done'];
  const { agent, requests } = setUp(script, { strategy, tools, instructions: 'Be brief.' });
  await agent.run('?');
  expect(requests.map(({ instructions }) => instructions)).toEqual(['Be brief.', 'Be brief.', 'Be brief.']);
  expect(requests[2].messages.map(({ content }) => content.at(-1).text)).toEqual(['?', 'Your move.', 'Your move.']);
});

it('reads back the calls that it writes, with no tools on the wire, up to the closing call', async () => {
  const { tool, ran } = spyTool('notes.add', undefined, { input });
  const written =
    '<TOOL_CALL name="notes.add"><PARAMS><PARAM name="text">a &lt; b</PARAM><PARAM name="ids">[1,2]</PARAM></PARAMS></TOOL_CALL>';
  const options = { strategy: hybridXml({ nativeTools: false }), tools: [tool], limits: { maxSteps: 1 } };
  const { agent, requests } = setUp([written, 'so far'], options);
  expect((await agent.run('?')).answer).toBe('so far');
  expect(ran).toEqual([{ text: 'a < b', ids: [1, 2] }]);
  expect(textOf(requests[1].messages[1].content)).toContain(written);
  for (const request of requests)
    expect(request).toMatchObject({ tools: [], instructions: expect.stringContaining('<TOOL name="notes.add">') });
});
