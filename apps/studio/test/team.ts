import { fileURLToPath } from 'node:url';

export const PUZZLE = 'Make 24 from 3, 3, 8 and 8, using each number once.';
export const UMBRELLA = 'Do I need an umbrella in Oslo or Rome tomorrow?';
export const BOOKING = 'Book me on the morning train from Oslo to Bergen.';
export const HARD = 'Analyze and compare the trade-offs step by step, then prove which design is optimal.';

/** The files of a served folder. JSON is YAML too. */
export function team(llm) {
  const agent = (id, name, rest) => [
    `${id}/SOUL.yaml`,
    { id, name, channels: ['http'], llm, builtins: [], plugin_tools: [], ...rest },
  ];
  const nodes = ['write', 'judge', 'revise', 'publish'].map((id) => ({ id, prompt: `Flow: ${id}`, output: id }));
  const edges = [
    { from: 'write', to: 'judge' },
    { from: 'judge', to: 'revise', max_iterations: 1 },
    { from: 'judge', to: 'publish' },
    { from: 'revise', to: 'judge' },
  ];
  return Object.fromEntries([
    ['mull.config.json', { plugins: [fileURLToPath(new URL('plugin.mjs', import.meta.url))] }],
    agent('concierge', 'Concierge', {
      description: 'Checks the weather and books trains.',
      plugin_tools: ['all'],
      confirm_tools: ['book_train'],
      reasoning: { strategy: 'react' },
    }),
    agent('puzzler', 'Puzzler', { reasoning: { strategy: 'tot', options: { max_depth: 3 } } }),
    agent('editor', 'Editor', { reasoning: { strategy: 'flow' }, workflow: { nodes, edges } }),
    agent('gardener', 'Gardener', { reasoning: { strategy: 'hedge' } }),
    agent('dispatcher', 'Dispatcher', { reasoning: { strategy: 'router', router: { fast: { model: 'quick' } } } }),
    agent('learner', 'Learner', {
      reasoning: { strategy: 'react' },
      brain_memory: { procedural: { enabled: true, auto_update: true } },
    }),
  ]);
}

/** A folder with these agents alone, by id. The first is the one that the studio opens on. */
export const only = (agents) => (llm) => ({
  'mull.config.json': team(llm)['mull.config.json'],
  ...Object.fromEntries(
    Object.entries(agents).map(([id, own]) => [
      `${id}/SOUL.yaml`,
      { id, channels: ['http'], builtins: [], plugin_tools: [], ...own, llm: { ...llm, ...own.llm } },
    ]),
  ),
});

/** A thought, its rating, and what follows from it. */
const MOVES = [
  [
    '8 × 3 = 24, then cancel the other two. Left: 24, 3, 8',
    6,
    [
      ['8 − 3 = 5. Left: 24, 5', 2],
      ['24 ÷ 3 = 8. Left: 8, 8', 1],
    ],
  ],
  [
    'Try a fraction: 8 ÷ 3 = 8/3. Left: 8/3, 3, 8',
    7,
    [
      ['8 − 8/3 = 16/3. Left: 16/3, 3', 4, [['16/3 × 3 = 16, which falls short', 0]]],
      [
        '3 − 8/3 = 1/3. Left: 1/3, 8',
        9,
        [
          ['8 ÷ 1/3 = 24', 10],
          ['8 × 1/3 = 8/3, far too small', 0],
        ],
      ],
      ['8/3 × 3 = 8. Left: 8, 8', 1],
    ],
  ],
  ['Pair the eights: 8 + 8 = 16. Left: 16, 3, 3', 2],
];

function puzzle(text) {
  const path = JSON.parse(/Moves so far: (.*)/.exec(text)?.[1] ?? '[]');
  const moves = path.reduce((moves, made) => moves.find(([move]) => move === made)[2] ?? [], MOVES);
  if (text.includes('{"options"')) return { options: moves.map(([text]) => ({ text, final: path.length === 2 })) };
  if (text.includes('"option1"')) return Object.fromEntries(moves.map(([, rating], at) => [`option${at + 1}`, rating]));
}

const PLAN = [
  { id: 's1', description: 'Get the forecast for Oslo', tool: 'weather', arguments: { city: 'Oslo' } },
  { id: 's2', description: 'Get the forecast for Rome', tool: 'weather', arguments: { city: 'Rome' } },
  { id: 's3', description: 'Decide what to pack', depends_on: ['s1', 's2'] },
];

const FORECAST = `**Take one to Oslo**, and leave it behind for Rome.

| City | Sky | High |
|---|---|---|
| Oslo | Rain until evening | 9 °C |
| Rome | Clear | 24 °C |`;

/** What the scripted model says to each of the tasks above. It goes by the forms asked for, as prompts get reworded. */
export function script({ text, results, body }) {
  if (text.includes('{"rules"')) return '{"rules":["Give temperatures in Celsius."]}';
  if (text.includes(PUZZLE))
    return JSON.stringify(puzzle(text)) ?? '**8 ÷ (3 − 8 ÷ 3) = 24**, since the bracket comes to one third.';
  if (text.includes('depends_on')) return JSON.stringify({ steps: PLAN });
  if (text.includes('An umbrella for Oslo only.')) return FORECAST;
  if (text.includes('Decide what to pack')) return 'An umbrella for Oslo only.';
  if (text.includes('Flow: ')) return `The result of ${/.*Flow: (\w+)/s.exec(text)[1]}.`;
  if (text.includes(HARD)) return body.model === 'quick' ? 'The simpler design.' : { status: 400 };
  if (text.includes(BOOKING)) {
    const last = results.at(-1) ?? '';
    if (last && !/°C/.test(last))
      return last.includes('Booked') ? 'You are in coach 4, seat 31.' : 'Nothing was bought.';
    const ticket = { from: 'Oslo', to: 'Bergen', departs: '08:25' };
    return { text: 'The 08:25 is the only morning train.', calls: [['book_train', ticket]] };
  }
  if (!text.includes(UMBRELLA)) return 'Hello.';
  if (!results.length) return { text: 'I need both forecasts. Oslo first.', calls: [['weather', { city: 'Oslo' }]] };
  return results.length < 2 ? { text: 'Oslo is wet. Now Rome.', calls: [['weather', { city: 'Rome' }]] } : FORECAST;
}

/** One agent, `clerk`, with the tools of office.mjs. */
export const office = (own) => (llm) => ({
  ...only({ clerk: { plugin_tools: ['all'], ...own } })(llm),
  'mull.config.json': { plugins: [fileURLToPath(new URL('office.mjs', import.meta.url))] },
});

/** For an agent whose calls a test holds back, so that none times out on a busy machine. */
export const PATIENT = { reasoning: { step_timeout: '10m', total_timeout: '10m' } };
