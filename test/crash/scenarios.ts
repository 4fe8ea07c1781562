/** `charge` writes, and `look` reads. Each tells the test's server as it starts and as it ends. */
export const PLUGIN = `
import { request } from 'node:http';
const tell = (path, body) =>
  new Promise((resolve, reject) =>
    request(process.env.WITNESS + path, { method: 'POST' }, (reply) => reply.resume().on('end', resolve))
      .on('error', reject)
      .end(JSON.stringify(body)),
  );
const tool = (name, readOnly) => ({
  name,
  readOnly,
  input: { type: 'object', properties: { item: { type: 'string' } }, required: ['item'] },
  async execute({ item }) {
    await tell('/tool', { name, item });
    await tell('/tool-end', {});
    return name + ' ' + item + ' ok';
  },
});
export const tools = [tool('charge', false), tool('look', true)];
`;

const charge = (item) => ['charge', { item }];
const look = (item) => ['look', { item }];
const step = (id, [tool, input], depends_on = []) => ({ id, description: id, tool, arguments: input, depends_on });
const node = (id, [tool, input]) => ({ id, tool, input, output: id, on_error: 'skip' });
const chain = (...ids) => ids.slice(1).map((to, at) => ({ from: ids[at], to }));

const ITEMS = ['a', 'b', 'c', 'd', 'e'];
const PROGRAM = `\`\`\`js\nfor (const item of ${JSON.stringify(ITEMS)}) await charge({ item });\nreturn 'Done.';\n\`\`\``;
/** A program, until the model is told what became of one. */
const programming = ({ text }) => (/charge [a-e] ok|outcome is unknown/.test(text) ? 'Done.' : PROGRAM);

/** Each model is a pure function of the request. `width` is the most calls that can be in flight at once. */
export const SCENARIOS = {
  react: {
    width: 2,
    reply: ({ results }) =>
      [{ calls: [charge('a')] }, { calls: [charge('b'), look('c')] }, undefined, { calls: [charge('d')] }][
        results.length
      ] ?? 'Done.',
  },
  plan_execute: {
    width: 3,
    options: { prompts: { plan: 'PLAN', replan: 'AGAIN', step: 'STEP' } },
    reply({ text, results }) {
      if (text.includes('AGAIN')) return '{"steps": []}';
      if (text.includes('STEP')) return results.length ? 'Charged.' : { calls: [charge('c')] };
      if (!text.includes('PLAN')) return 'Done.';
      const free = { id: 's3', description: 'Charge c.' };
      const steps = [step('s1', charge('a')), step('s2', look('b')), free, step('s4', charge('d'), ['s1', 's2'])];
      return JSON.stringify({ steps });
    },
  },
  tree_of_thoughts: {
    width: 2,
    options: {
      max_depth: 3,
      beam_width: 2,
      branching: 2,
      prompts: { propose: 'PROPOSE', evaluate: 'RATE', answer: 'ANSWER' },
    },
    reply({ text, results }) {
      if (text.includes('ANSWER')) return 'Done.';
      if (text.includes('RATE')) return '{"option1": 9, "option2": 7}';
      if (!text.includes('PROPOSE')) return results.length ? 'Found.' : { calls: [charge('a'), look('b')] };
      const last = JSON.parse(/Moves so far: (.*)/.exec(text)?.[1] ?? '["move "]').at(-1);
      const options = ['x', 'y'].map((turn) => ({ text: last + turn, final: last.length === 'move xx'.length }));
      return JSON.stringify({ options });
    },
  },
  flow: {
    width: 1,
    workflow: {
      nodes: [
        node('first', charge('a')),
        { id: 'draft', prompt: 'Improve: {{.draft}}', output: 'draft' },
        node('fee', charge('for {{.draft}}')),
        node('check', look('{{.draft}}')),
        { id: 'last', prompt: 'Sum up {{.draft}}.' },
      ],
      edges: [
        { from: 'check', to: 'draft', if: '{{eq .draft "one"}}' },
        ...chain('first', 'draft', 'fee', 'check', 'last').map((edge) => ({ ...edge, max_iterations: 2 })),
      ],
    },
    reply: ({ text }) => (text.includes('Sum up two') ? 'Done.' : text.includes('Improve: one') ? 'two' : 'one'),
  },
  code: { width: 1, reply: programming },
  best_of: { width: 1, options: { attempts: ['code'] }, reply: programming },
  'react, under review': {
    width: 1,
    review: true,
    reply: ({ results }) => (results.length ? 'Done.' : { calls: ITEMS.map(charge) }),
  },
};

/** Changes to an agent file between a kill and its resume. */
export const DEPLOYS = {
  'other instructions': (file) => ({ ...file, system_prompt: 'Be quick.' }),
  'one more tool': (file) => ({ ...file, builtins: ['calculator'] }),
  'reworded prompts'(file) {
    const prompts = file.reasoning.options?.prompts ?? {};
    for (const name of Object.keys(prompts)) prompts[name] += ', please';
    for (const each of file.workflow?.nodes ?? []) each.prompt &&= `Now: ${each.prompt}`;
    return file;
  },
  'another argument'(file) {
    for (const each of file.workflow?.nodes ?? []) if (each.tool === 'charge') each.input.note = 'new';
    return file;
  },
};
