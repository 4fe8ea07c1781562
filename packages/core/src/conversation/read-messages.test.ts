import { expect, test } from 'vitest';
import { readHistory, readTask } from './read-messages.js';

const text = (value) => ({ type: 'text', text: value });
const turns = [
  { role: 'user', content: [text('Find it.')] },
  { role: 'assistant', content: [text('Looking.'), { type: 'call', id: 'a', name: 'find', input: { n: 1 } }] },
  { role: 'user', content: [{ type: 'result', id: 'a', name: 'find', content: [text('4417')] }] },
];
const ask = { role: 'user', content: 'Find it.' };

test.each(
  Object.entries({
    'Chat Completions': [
      ask,
      {
        role: 'assistant',
        content: 'Looking.',
        tool_calls: [{ id: 'a', type: 'function', function: { name: 'find', arguments: '{"n":1}' } }],
      },
      { role: 'tool', tool_call_id: 'a', content: '4417' },
    ],
    Responses: [
      { role: 'user', content: [{ type: 'input_text', text: 'Find it.' }] },
      { type: 'message', role: 'assistant', content: [{ type: 'output_text', text: 'Looking.' }] },
      { type: 'reasoning', id: 'rs', summary: [] },
      { type: 'function_call', id: 'fc', call_id: 'a', name: 'find', arguments: '{"n":1}' },
      { type: 'function_call_output', call_id: 'a', output: '4417' },
    ],
    Anthropic: [
      ask,
      {
        role: 'assistant',
        content: [
          { type: 'thinking', thinking: 'Hm.', signature: 's' },
          text('Looking.'),
          { type: 'tool_use', id: 'a', name: 'find', input: { n: 1 } },
        ],
      },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content: [text('4417')] }] },
    ],
    'AI SDK': [
      { role: 'user', parts: [text('Find it.')] },
      {
        role: 'assistant',
        content: [text('Looking.'), { type: 'tool-call', toolCallId: 'a', toolName: 'find', input: { n: 1 } }],
      },
      { role: 'tool', content: [{ type: 'tool-result', toolCallId: 'a', output: { type: 'json', value: 4417 } }] },
    ],
  }),
)('reads a history in the shape of %s', (_, history) => {
  expect(readHistory(history)).toEqual(turns);
});

test("mull's own messages and parts keep their identity", () => {
  for (const [at, message] of readHistory(turns).entries()) expect(message).toBe(turns[at]);
  const task = [text('See.'), { type: 'file', mediaType: 'image/png', data: 'QUJD' }];
  expect(readTask(task)).toBe(task);
});

test('a result that failed says so', () => {
  const failed = [
    { type: 'tool_result', tool_use_id: 'a', content: 'No.', is_error: true },
    { type: 'tool-result', toolCallId: 'a', output: { type: 'error-text', value: 'No.' } },
  ];
  const [{ content }] = readHistory([{ role: 'user', content: failed }]);
  expect(content).toMatchObject(Array(2).fill({ isError: true, content: [text('No.')] }));
});

const png = { mediaType: 'image/png', data: 'QUJD' };
const url = 'https://a.test/b';

test.each([
  [{ type: 'image_url', image_url: { url: 'data:image/png;base64,QUJD' } }, png],
  [{ type: 'input_image', image_url: 'data:image/png;base64,QUJD' }, png],
  [{ type: 'image', source: { type: 'base64', media_type: 'image/png', data: 'QUJD' } }, png],
  [{ type: 'image', image: new TextEncoder().encode('ABC'), mediaType: 'image/png' }, png],
  [
    { type: 'image', image: 'iVBORw' },
    { ...png, data: 'iVBORw' },
  ],
  [
    { type: 'file', data: new URL(url), mediaType: 'image/png' },
    { mediaType: 'image/png', url },
  ],
  [
    { type: 'file', data: url, mediaType: 'image/png' },
    { mediaType: 'image/png', url },
  ],
  [
    { type: 'document', source: { type: 'url', url } },
    { mediaType: 'application/pdf', url },
  ],
  [
    { type: 'file', file: { filename: 'a', file_data: 'data:image/png;base64,QUJD' } },
    { ...png, name: 'a' },
  ],
  [
    { type: 'input_audio', input_audio: { data: 'QUJD', format: 'wav' } },
    { ...png, mediaType: 'audio/wav' },
  ],
])('reads the file %j', (part, file) => {
  expect(readTask([part])).toEqual([{ type: 'file', ...file }]);
});

test.each([
  [{ role: 'system', content: 'Be brief.' }, /history\[0\] has the role "system": pass its text as instructions/],
  [{ role: 'user', content: [{ type: 'video_url' }] }, /"video_url"/],
  [{ role: 'user', content: [{ type: 'input_file', file_id: 'f' }] }, /"input_file" with no data/],
  [{ type: 'web_search_call' }, /"web_search_call"/],
  [{ type: 'function_call', name: 'find', arguments: '{"n":' }, /"find" with arguments/],
  [null, /history\[0\]/],
])('refuses %j by name', (message, reason) => {
  expect(() => readHistory([message])).toThrow(reason);
});
