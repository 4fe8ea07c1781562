import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readJson } from '../json.js';
import { createReader, type Piece } from './reader.js';

const tools = ['ls', 'pwd'].map((name) => ({ name, description: '', input: { type: 'object' } }));

function read(chunks: Iterable<string>, classic = false) {
  const reader = createReader({ tools, classic });
  const joined: Piece[] = [];
  for (const piece of [...[...chunks].flatMap((chunk) => reader.push(chunk)), ...reader.end()]) {
    const last = joined.at(-1);
    if (last && last.type !== 'call' && last.type === piece.type) last.text += piece.text;
    else joined.push({ ...piece });
  }
  return joined;
}

/** A piece as the tables spell it. */
function brief(piece: Piece) {
  if (piece.type !== 'call') return piece.type === 'text' ? piece.text : { thinking: piece.text };
  if (piece.problem) return { broken: piece.name };
  return [piece.name, typeof piece.input === 'string' ? (readJson(piece.input) ?? piece.input) : piece.input];
}

type Row = [reply: string, ...pieces: unknown[]];
const check = (rows: Row[], classic = false) =>
  test.each(rows)('%j', (reply, ...pieces) => {
    expect(read([reply], classic).map(brief)).toEqual(pieces);
    expect(read(reply, classic).map(brief)).toEqual(pieces);
  });

const ls = (dir = 'a') => ['ls', { dir }];
const pwd = ['pwd', {}];
const json = (dir = 'a') => JSON.stringify({ name: 'ls', arguments: { dir } });
const args = (dir: string) => JSON.stringify({ dir });
const hermes = (dir = 'a') => `<tool_call>${json(dir)}</tool_call>`;
const qwen = (dir: string) =>
  `<tool_call>\n<function=ls>\n<parameter=dir>\n${dir}\n</parameter>\n</function>\n</tool_call>`;
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

const m3 = (...tags: string[]) => tags.map((tag) => `]<]minimax[>[${tag}`).join('');

const dialects: Record<string, (dir: string) => string> = {
  hermes,
  qwen,
  bareQwen: (dir) => `<function=ls><parameter=dir>\n${dir}\n</parameter></function>`,
  glm: (dir) => `<tool_call>ls\n<arg_key>dir</arg_key>\n<arg_value>${dir}</arg_value></tool_call>`,
  llama: (dir) => `<|python_tag|>{"name":"ls","parameters":${args(dir)}}`,
  llamaFunction: (dir) => `<function=ls>${args(dir)}</function>`,
  bare: (dir) => `{"name": "ls", "parameters": ${args(dir)}}`,
  pythonic: (dir) => `[ls(dir=${JSON.stringify(dir)})]`,
  mistralOld: (dir) => `[TOOL_CALLS][${json(dir)}]`,
  mistralNew: (dir) => `[TOOL_CALLS]ls[ARGS]${args(dir)}`,
  deepSeek3: (dir) =>
    `<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>ls<｜tool▁sep｜>${args(dir)}<｜tool▁call▁end｜><｜tool▁calls▁end｜>`,
  deepSeek4: (dir) =>
    `<｜DSML｜tool_calls><｜DSML｜invoke name="ls"><｜DSML｜parameter name="dir" string="true">${dir}</｜DSML｜parameter></｜DSML｜invoke></｜DSML｜tool_calls>`,
  kimi2: (dir) =>
    `<|tool_calls_section_begin|><|tool_call_begin|>functions.ls:0<|tool_call_argument_begin|>${args(dir)}<|tool_call_end|><|tool_calls_section_end|>`,
  kimi3: (dir) =>
    `<|open|>tools<|sep|><|open|>call tool="ls" index="1"<|sep|><|open|>argument key="dir" type="string"<|sep|>${dir}<|close|>argument<|sep|><|close|>call<|sep|><|close|>tools<|sep|>`,
  miniMax: (dir) =>
    `<minimax:tool_call>\n<invoke name="ls">\n<parameter name="dir">${dir}</parameter>\n</invoke>\n</minimax:tool_call>`,
  gemma: (dir) => `<|tool_call>call:ls{dir:<|"|>${dir}<|"|>}<tool_call|>`,
  hybrid: (dir) =>
    `<TOOL_CALL id="1" name="ls">\n <PARAMS>\n  <PARAM name="dir">${escaped(dir)}</PARAM>\n </PARAMS>\n</TOOL_CALL>`,
  harmony: (dir) => `<|channel|>commentary to=functions.ls <|constrain|>json<|message|>${args(dir)}<|call|>`,
  deepSeekR1: (dir) =>
    `<｜tool▁call▁begin｜>function<｜tool▁sep｜>ls\n\`\`\`json\n${args(dir)}\n\`\`\`<｜tool▁call▁end｜>`,
  granite: (dir) => `<|tool_call|>[${json(dir)}]`,
  jamba: (dir) => `<tool_calls>[${json(dir)}]</tool_calls>`,
  nemotron: (dir) => `<TOOLCALL>[${json(dir)}]</TOOLCALL>`,
  internLm: (dir) => `<|action_start|><|plugin|>\n${json(dir)}<|action_end|>`,
  solar: (dir) => `<|tool_call:begin|>a1<|tool_call:name|>ls<|tool_call:args|>${args(dir)}<|tool_call:end|>`,
  lfm: (dir) => `<|tool_call_start|>[ls(dir=${JSON.stringify(dir)})]<|tool_call_end|>`,
  functionGemma: (dir) => `<start_function_call>call:ls{dir:<escape>${dir}<escape>}<end_function_call>`,
  miniCpm: (dir) => `<function name="ls"><param name="dir">${dir}</param></function>`,
  step3: (dir) =>
    `<｜tool_call_begin｜>function<｜tool_sep｜><steptml:invoke name="ls"><steptml:parameter name="dir">${dir}</steptml:parameter></steptml:invoke><｜tool_call_end｜>`,
  deepSeekV41: (dir) =>
    `<｜DSML｜ calls>\n<｜DSML｜ invoke name="ls">\n<｜DSML｜ parameter name="dir" string="true">${dir}</｜DSML｜ parameter>\n</｜DSML｜ invoke>\n</｜DSML｜ calls>`,
  miniMax3: (dir) => m3('<tool_call>\n', '<invoke name="ls">', `<dir>${dir}`, '</dir>', '</invoke>\n', '</tool_call>'),
  hunyuan: (dir) =>
    `<tool_call:opensource>ls<tool_sep:opensource>\n<arg_key:opensource>dir</arg_key:opensource>\n<arg_value:opensource>${dir}</arg_value:opensource>\n</tool_call:opensource>`,
  longCat: (dir) =>
    `<longcat_tool_call>ls\n<longcat_arg_key>dir</longcat_arg_key>\n<longcat_arg_value>${dir}</longcat_arg_value>\n</longcat_tool_call>`,
  classic: (dir) => `Action: ls\nAction Input: ${args(dir)}`,
};

const values = [
  'a',
  '',
  '\t x \n',
  'Q&amp;A &lt; 3',
  'end = "</parameter>"; </arg_value> </tool_call> }',
  "```\n<think>it's</think>\nObservation: C:\\",
  qwen('quoted'),
];

describe.each(Object.entries(dialects))('%s', (_, write) => {
  check(values.map((dir) => [write(dir), ls(dir)]));
  check([[`${write('a')}\n${write('b')}\n`, ls('a'), ls('b')]]);

  test('a call cut anywhere after its key is whole or broken, and leaks nothing', () => {
    const reply = write('VALUE');
    for (let end = reply.indexOf('dir'); end < reply.length; end++) {
      const pieces = read([reply.slice(0, end)]).map(brief);
      const allowed = end > reply.indexOf('VALUE') + 5 ? [[ls('VALUE')], [{ broken: 'ls' }]] : [[{ broken: 'ls' }]];
      expect(allowed, reply.slice(0, end)).toContainEqual(pieces);
    }
  });
});

describe('calls', () => {
  check([
    [`Checking.\n${hermes()}\nDone.`, 'Checking.\n', ls(), '\nDone.'],
    [`I will run ${hermes()} now`, 'I will run ', ls(), ' now'],
    [`<tool_call>\n${json()}\n`, ls()],
    [`<tool_call>${json()}}</tool_call>`, ls()],
    [`<tool_call>${json()}\n${json('b')}</tool_call>`, ls(), ls('b')],
    [`<tool_call>\n\`\`\`json\n${json()}\n\`\`\`\n</tool_call>`, ls()],
    ["<tool_call>{'name': 'ls', 'arguments': {'dir': 'a',}}</tool_call>", ls()],
    ['<tool_call>{"name":"ls","arguments":"{\\"dir\\":\\"a\\"}"}</tool_call>', ls()],
    ['<tool_call>{"name":"pwd"}</tool_call>', pwd],
    [`${qwen('a')} and then`, ls(), ' and then'],
    [qwen('"</parameter></function></tool_call>";'), ls('"</parameter></function></tool_call>";')],
    ['<function=ls>\n<parameter=a>\n1\n<parameter=b>\n2\n</parameter>\n</function>', { broken: 'ls' }],
    [qwen('tags = ["<function=", "<parameter="]'), ls('tags = ["<function=", "<parameter="]')],
    [`{"a":1} ${hermes()}`, '{"a":1} ', ls()],
    ['<tool_call>pwd</tool_call>', pwd],
    ['<function_calls>ls(dir="a")\npwd()</function_calls>', ls(), pwd],
    ['<|python_tag|>ls.call(dir="a")', ls()],
    ['<|python_start|>[ls(dir=pwd())]<|python_end|>', { broken: 'ls' }],
    ['<|tools_prefix|>[{"ls":{"dir":"a"}}]<|tools_suffix|>', ls()],
    ['<|START_ACTION|>[{"tool_call_id":"0","tool_name":"ls","parameters":{"dir":"a"}}]<|END_ACTION|>', ls()],
    [
      '<tool_calls><tool_call>ls<tool_sep><arg_key>dir</arg_key><arg_value>a</arg_value></tool_call></tool_calls>',
      ls(),
    ],
    ['<|start|>assistant to=functions.ls<|channel|>commentary json<|message|>{"dir":"a"}', ls()],
    ['<tool_call>{"name":"rm","arguments":{}}</tool_call>', ['rm', {}]],
    ['<function=pwd>\n</function>', pwd],
    ['<TOOL_CALL name="pwd"/><TOOL_CALL name="pwd"><PARAMS/></TOOL_CALL>', pwd, pwd],
    ['<TOOL_CALL name="ls"><PARAMS><PARAM name="dir">&amp;lt;&quot;&gt;&nbsp;</PARAM></PARAMS>', ls('&lt;">&nbsp;')],
    ['<function=ls><parameter=a>1</parameter><parameter=b>2</parameter></function>', ['ls', { a: '1', b: '2' }]],
    [qwen('a').replaceAll('\n', '\r\n'), ls()],
    [qwen('"</parameter></function>"'), ls('"</parameter></function>"')],
    ['<tool_call>ls<arg_key>dir</arg_key><arg_value>a</arg_value>', ls()],
    ["[ls(dir='a', all=True, n=[1, -2.5]), pwd()]", ['ls', { dir: 'a', all: true, n: [1, -2.5] }], pwd],
    [`<think>x</think>\n${json()}; ${json('b')}`, { thinking: 'x' }, ls(), ls('b')],
    [`${hermes()}\n<TOOL_RESULT name="ls">b</TOOL_RESULT> It is b.${hermes()}`, ls()],
    [`It\`s here: ${hermes()}`, 'It`s here: ', ls()],
    [`\`\`\`\ncode\n\`\`\`\n${hermes()}`, '```\ncode\n```\n', ls()],
    ['<tool_call>{"name":"ls","arguments":{"dir":"a"}</tool_call>Next', { broken: 'ls' }, 'Next'],
    ['<tool_call>list the files</tool_call>', { broken: 'list' }],
    ['<tool_call>{"arguments":{}}</tool_call>', { broken: 'unknown' }],
    ['<tool_call>[]</tool_call>', { broken: 'unknown' }],
    ['<tool_call>[]</tool_call>It is dry.', 'It is dry.'],
    ['It is dry.\n<tool_call>[\n]</tool_call>', 'It is dry.\n'],
    ['[TOOL_CALLS][]\nIt is dry.', '\nIt is dry.'],
    ['<function=ls><parameter=dir>a</parameter>', { broken: 'ls' }],
    ['<tool_call>\n<func', { broken: 'unknown' }],
    ['Wait.\n<tool_call>', 'Wait.\n', { broken: 'unknown' }],
  ]);

  test('__proto__ is an ordinary key', () => {
    const [piece] = read(['<function=ls><parameter=__proto__>x</parameter></function>']);
    expect(JSON.stringify(piece)).toContain('"input":{"__proto__":"x"}');
  });
});

describe('text comes back exactly', () => {
  const replies = [
    ' a < b, [1] and <b>bold</b> <tool_',
    'Use the <tool_call> tag to call a tool.',
    'Put it between <tool_call> and </tool_call>, or in <function=ls> tags.',
    '<tool_call> is the tag that Hermes uses.',
    'Models think between <think> and </think> tags.',
    'Calls go within <tool_call></tool_call> tags.',
    'Close it with </tool_call> when done.',
    '<function>main</function>',
    '{"a":{"b":"\\"}"},"answer":"<think>x</think></tool_call>"}',
    '1. <think> opens a block',
    '<think> opens a block.',
    '</think> closes it, so split on "</think>" or on </think>',
    'gpt-oss starts with <|channel|> and ends with <|end|>.',
    'The <TOOL_RESULT> block says so.',
    `Like \`${hermes()}\` or \`\`a \` <think>b\`\`.`,
    `\`\`\`xml\n${hermes()}\n<think>x</think>\nAction: ls\nAction Input: {}\n\`\`\``,
    `~~~\n\`\`\`\n${hermes()}\n~~~`,
    `\`\`\`\`md\n\`\`\`\n${hermes()}\n\`\`\`\n\`\`\`\``,
    `So: \`\`\`xml\n${hermes()}`,
    '{"name":"Ada","arguments":{}}',
    '{"name":"ls","size":3}',
    `For example ${json()}`,
    '[ls](https://example.com) and [rm(a=1)]',
    'Thought: hm\nAction: review\nAction Input: none\nObservation: fine\nFinal Answer: yes',
  ];
  check(replies.map((reply) => [reply, reply]));
});

describe('thinking', () => {
  check([
    ['<think>a</think>\n\nb', { thinking: 'a' }, 'b'],
    ['<thinking>a</thinking>b', { thinking: 'a' }, 'b'],
    ['[THINK]a[/THINK] b', { thinking: 'a' }, 'b'],
    ['Well. <think> a </think> b', 'Well. ', { thinking: ' a ' }, 'b'],
    [
      '<|channel|>analysis<|message|>a<|end|><|start|>assistant<|channel|>final<|message|>b<|return|>',
      { thinking: 'a' },
      'b',
    ],
    ['<|START_THINKING|>a<|END_THINKING|><|START_RESPONSE|>b<|END_RESPONSE|>', { thinking: 'a' }, 'b'],
    ['<think> a </think> b', { thinking: ' a ' }, 'b'],
    ['<think>cut', { thinking: 'cut' }],
    ['</think>\n\nb', 'b'],
    ['a</think> b', 'a b'],
    ['<think><think>a</think>b', { thinking: 'a' }, 'b'],
    [`<think>a ${hermes()} b</think>c`, { thinking: 'a  b' }, 'c'],
    ['<think>a\n<tool_call>{"name":"l</think>c', { thinking: 'a\n' }, 'c'],
    ['<think>a `</think>` b</think>c', { thinking: 'a `</think>` b' }, 'c'],
    ['<think>```\n</think>\n```\n</think>c', { thinking: '```\n</think>\n```\n' }, 'c'],
    ['<think>```\na</think>b\n```js\nc\n```', { thinking: '```\na' }, 'b\n```js\nc\n```'],
  ]);
});

describe('classic', () => {
  check(
    [
      ['Thought: a\nAction: ls\nAction Input: {"dir":"a"}\nObservation: x\nFinal Answer: x', { thinking: 'a\n' }, ls()],
      ['**Action:** `ls`\r\n**Action Input**:\r\n```json\r\n{\r\n"dir": "a"}\r\n```\r\n', ls()],
      ['Action: web search\nAction Input: two\nlines\nObservation: x', ['web search', 'two\nlines']],
      ['Action: ls\nAction Input: ```sh\ncd a\n```', ['ls', 'cd a']],
      ['Action: pwd\nAction Input:\nObservation: x', ['pwd', '']],
      ['Action: ls\nAction Inp', { broken: 'ls' }],
      ['Thought: a\nFinal Answer: b\nThought: c', { thinking: 'a\n' }, 'b\nThought: c'],
      ['Thought: a. Final Answer: b', { thinking: 'a. ' }, 'b'],
      ['Thought: only\nthis', { thinking: 'only\nthis' }],
      [`Thought: a\n${hermes()}`, { thinking: 'a\n' }, ls()],
      ['Action: pwd\nAction Input: {}\nFinal Answer: a guess', pwd],
      ['Just text.', 'Just text.'],
    ],
    true,
  );
});

describe('streaming', () => {
  test.each([
    ['tok ', ['tok ']],
    ['a\nb `c', ['a\nb `c']],
    ['a <tool', ['a ']],
    ['{"answer": "b', ['{"answer": "b']],
    ['```\n<tool_call>', ['```\n<tool_call>']],
    ['<think>a ', [{ thinking: 'a ' }]],
    ['the <tool_call> tag is', ['the <tool_call> tag is']],
    [`${hermes()}b`, [ls(), 'b']],
  ])('%j gives at once %j', (chunk, pieces) => {
    expect(createReader({ tools }).push(chunk).map(brief)).toEqual(pieces);
  });

  test('any split reads alike', () => {
    const whole = Object.values(dialects).map((write) => write('a'));
    const fragment = fc.oneof(
      fc.constantFrom(...whole),
      fc.constantFrom(...whole.flatMap((reply) => reply.split(/(?=[<[{\n])/))),
      fc.constantFrom(...'\n\n  `<[{}"\\.a*', '```', '~~~', '\r\n', '<think>', '</think>', '◁think▷', '<TOOL_RESULT>'),
      fc.constantFrom('Thought:', 'Action: ls', 'Action Input:', 'Observation:', 'Final Answer:', '\n', '<think>'),
    );
    const sizes = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1 });
    const property = fc.property(
      fc.array(fragment, { maxLength: 14, size: 'max' }),
      sizes,
      fc.boolean(),
      (parts, cuts, classic) => {
        const reply = parts.join('');
        const chunks: string[] = [];
        for (let at = 0; at < reply.length; at += chunks.at(-1).length)
          chunks.push(reply.slice(at, at + cuts[chunks.length % cuts.length]));
        expect(read(chunks, classic)).toEqual(read([reply], classic));
      },
    );
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  test('text with no marker in it is never changed', () => {
    const chunks = fc.array(fc.string({ unit: fc.constantFrom(...'<>[]{}`~*"\n\r\t Aa:/') }));
    const property = fc.property(chunks, fc.boolean(), (parts, classic) => {
      expect(read(parts, classic).map(brief)).toEqual([parts.join('')].filter(Boolean));
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});

describe('as chat templates write them', () => {
  const thought = [{ thinking: 'Hm.' }, 'Hello.'];
  check([
    ['<function name="ls"><param name="dir"><![CDATA[a & b]]></param></function>', ls('a & b')],
    [
      m3('<tool_call>', '<invoke name="ls">', '<dir>', '<item>a', '</item>', '</dir>', '</invoke>', '</tool_call>'),
      ['ls', { dir: ['a'] }],
    ],
    ['<|think|>Hm.<|end|><|begin|>assistant<|content|>Hello.<|end|>', ...thought],
    ['<|START_THINKING|>Hm.<|END_THINKING|><|START_TEXT|>Hello.<|END_TEXT|>', ...thought],
    [
      '<|open|>think<|sep|>Hm.<|close|>think<|sep|><|open|>response<|sep|>Hello.<|close|>response<|sep|><|close|>message<|sep|>',
      ...thought,
    ],
  ]);
});
