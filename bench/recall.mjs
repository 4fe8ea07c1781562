// Whether a real model still knows a fact from a chat's first turn after two compactions.
// Usage: node bench/recall.mjs [--chats 10] [--first-seed 11] [--show]
import { parseArgs } from 'node:util';
import { createAgent } from '@mull/core';
import { local } from '@mull/provider-local';

const text = { type: 'string' };
const { values } = parseArgs({ options: { chats: text, 'first-seed': text, show: { type: 'boolean' } } });

const FACTS = [
  (n) => [`My locker code is ${4000 + n * 137}.`, 'What is my locker code?', `${4000 + n * 137}`],
  (n, word) => [`My dog is called ${word}, and is ${n} years old.`, 'What is my dog called?', word],
  (n) => [`My flight is number KQ${300 + n * 7}.`, 'What is my flight number?', `${300 + n * 7}`],
  (_, word) => [`The project that I work on is named ${word}.`, 'What is my project named?', word],
  (n) => [`I have a budget of ${170 + n * 23} euros for this.`, 'What is my budget?', `${170 + n * 23}`],
];
const WORDS = ['Juniper', 'Basalt', 'Marigold', 'Tundra', 'Quill', 'Saffron', 'Nimbus'];
const TOPICS = [
  'tea',
  'cycling',
  'chess',
  'tides',
  'bread',
  'comets',
  'jazz',
  'moss',
  'kites',
  'glass',
  'maps',
  'owls',
  'salt',
];

/** Small talk is written here, so that the model's time goes to the summaries and the question. */
const smallTalk = (topic) => [
  { role: 'user', content: `I have been reading about ${topic} lately. Where should a beginner start with ${topic}?` },
  {
    role: 'assistant',
    content: `Start with a short introduction to ${topic}, then try a little of it yourself each week.`,
  },
];

const agent = createAgent({
  model: local(),
  middleware: [{ model: (request, next) => next({ ...request, maxOutputTokens: request.maxOutputTokens ?? 40 }) }],
  instructions: 'Answer in one short sentence.',
  compaction: { maxTokens: 900 },
});

async function chat(seed) {
  const [fact, question, expected] = FACTS[seed % FACTS.length](seed, WORDS[seed % WORDS.length]);
  let history = [
    { role: 'user', content: `Hello! ${fact} Can you help me plan my week?` },
    { role: 'assistant', content: 'Of course. Tell me what is on your mind.' },
  ];
  let [compactions, turn, answer] = [0, 0, ''];
  const onEvent = (event) => event.type === 'conversation.compacted' && event.summarised && compactions++;
  async function say(words) {
    const result = await agent.run(words, { history, onEvent });
    if (result.error) throw new Error(result.error.message);
    ({ messages: history, answer } = result);
  }
  while (compactions < 2) {
    for (let more = 0; more < (turn ? 7 : 10); more++)
      history.push(...smallTalk(TOPICS[(seed + more + turn * 10) % TOPICS.length]));
    await say(turn++ ? 'Thank you again.' : 'Thank you.');
  }
  await say(question);
  const known = answer.includes(expected);
  const summaries = history.flatMap(({ compaction }) => compaction?.summary ?? []);
  console.log(JSON.stringify({ seed, known, compactions, answer, ...(values.show && { summaries }) }));
  return known;
}

const seeds = Array.from({ length: Number(values.chats ?? 10) }, (_, at) => Number(values['first-seed'] ?? 11) + at);
const results = await Promise.all(seeds.map(chat));
console.log(`The fact was known in ${results.filter(Boolean).length} of ${results.length} chats.`);
