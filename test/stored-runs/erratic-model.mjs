// A model that replies as untidily as real ones do. A tidy one never reaches the code that reads, mends and complains.
const PROSE = [
  ...['The answer is 42.', 'Answer: 42', 'So it is.\nAnswer: 41', 'Final Answer: 42', '**42**', '\\boxed{42}', '42.0'],
  ...['Answer: (A)', 'Answer: (B)', '3/9/2022', 'Answer: 03/09/2022', 'It is $1,042.00.', 'Yes.', '', 'I cannot say.'],
  ...['12 * 13 = 146', '12 boxes * 13 pens = 146 pens', 'Jars = 12 * 13\nJars = 146', 'Of 9, he has 9 - 2 = 6.'].map(
    (sum) => `${sum}\nAnswer: 146`,
  ),
  ...['pay{"item":"six"}', 'Answer: pay(item="six")\nResult: 5', 'Thought: Go.\nAction: look\nAction Input: six'],
  ...['<tool_call>{"name":"pay","arguments":{"item":"x"}}</tool_call>', '<think>Hm.</think>Answer: 42'],
  ...[
    '["a","b"]',
    'Either ["a"] or ["a","b"]',
    '{"ok" false}',
    'Take {"item": "\\(x\\)\\n"}',
    'complex',
    'Long. '.repeat(60),
  ],
];

const PROGRAMS = [
  ...['42', '41', '"3/9/2022"', 'await pay({ item: "six" })', 'look("bad")', 'look(look("six"))', 'look("Ann Lee Jr")'],
  ...[
    'id',
    'name',
    'ownerId',
    'owner_id',
    'zip',
    'open',
    'tags[0].id',
    'state === "Open"',
    'tags.filter((t) => t.k)',
  ].map((path) => `look("six").${path}`),
]
  .map((value) => `return ${value};`)
  .concat([
    'console.log(look("six"));',
    'const total = 0;\ntotal += 1;\nreturn total;',
    'const n = 1;\nconst n = 2;\nreturn n;',
    'const look = await look("six");\nreturn look.id;',
    '// Assuming one\nlook("six");\nreturn 1;',
    'look("six");\nreturn undefined;',
    'const unused = 1;',
    'oops(',
  ]);

const AROUND_PROGRAM = [
  ...Array(6).fill((source) => `\`\`\`js\n${source}\n\`\`\``),
  (source) => ({ text: `\`\`\`js\n${source}\n\`\`\`\nWait`, finish: 'length' }),
  (source) => `// Go.\nconst z = 1;\n${source}`,
  (source) => `const z = 1;\n${source}\nAnswer: 3`,
];

const AROUND_JSON = [
  ...Array(5).fill((json) => json),
  (json) => `\`\`\`json\n${json}\n\`\`\``,
  (json) => `Sure: ${json} Done.`,
  (json) => `${json}\n${json}`,
  (json) => json.replaceAll('"', "'"),
  (json) => json.slice(0, -1),
  (json) => json.replace('":', '" '),
  (json) => json.replace(/\}$/, ',}'),
  (json) => json.replaceAll('\\\\', '\\'),
  (json) => json.replace('"six"', '12345678901234567890'),
];

const WORDS = ['42', '41', 'six', '12 * 13 = 146', 'The answer is 42.', '\\(6 \\cdot 7\\)', 'C:\\dir\n\\(x\\)'];
const ARGUMENTS = [
  { item: 'six' },
  { item: 'bad' },
  { item: 'long' },
  { item: 6 },
  {},
  { message: 'Hi.' },
  '{"item": "x"',
];
const REFERENCES = ['six', 'bad', 'long', '\\(x\\)', '{{s0.output}}', '{{s0.output.item}}', '{{s0}}'];

export function dice(seed) {
  let state = seed;
  function random() {
    state = Math.imul(state ^ (state >>> 15), 0x2c1b3c6d) + 0x9e3779b9;
    return ((state ^ (state >>> 13)) >>> 0) / 2 ** 32;
  }
  const below = (count) => Math.floor(random() * count);
  return { below, chance: (share) => random() < share, pick: (list) => list[below(list.length)] };
}

export function erraticModel(mull, { below, chance, pick }, options) {
  const some = (most, make) => Array.from({ length: below(most + 1) }, (_, at) => make(at));

  function fill({ type, properties = {}, items, anyOf, enum: values } = {}) {
    if (values || anyOf) return values ? pick(values) : fill(pick(anyOf));
    if (type === 'array') return some(3, () => fill(items));
    if (type === 'object') return Object.fromEntries(Object.entries(properties).map(([key, one]) => [key, fill(one)]));
    return type === 'boolean' ? chance(0.5) : /number|integer/.test(type) ? below(10) : pick(WORDS);
  }

  function planStep(at) {
    const input = { item: pick(REFERENCES) };
    const call = {
      tool: pick(['pay', 'look', 'look', 'Look']),
      arguments: chance(0.2) ? JSON.stringify(input) : input,
    };
    const description = `Do ${pick(REFERENCES)}`;
    return { id: `s${at}`, description, ...(chance(0.6) && call), depends_on: at && chance(0.6) ? ['s0'] : [] };
  }

  return mull.scriptedModel(({ instructions = '', tools, toolChoice, output }) => {
    if (chance(0.02)) return new mull.MullError(pick(['model_failed', 'context_overflow', 'refused']), 'No.');
    if (chance(0.03)) return { text: `${pick(PROSE)} and`, finish: 'length' };
    if (instructions.includes('```js') && chance(0.9)) return pick(AROUND_PROGRAM)(pick(PROGRAMS));
    if (tools.length && toolChoice !== 'none' && chance(0.5)) {
      const call = () => ({ name: chance(0.05) ? 'nope' : pick(tools).name, input: pick(ARGUMENTS) });
      return { calls: chance(0.2) ? [call(), call()] : [call()] };
    }
    if (!output || chance(0.1)) return pick(PROSE);
    return pick(AROUND_JSON)(JSON.stringify(output.properties?.steps ? { steps: some(3, planStep) } : fill(output)));
  }, options);
}
