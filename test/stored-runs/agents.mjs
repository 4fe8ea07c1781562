// The agents whose runs are stored. `mull` holds the exports of one release, so the same agents record and reopen.
const PLAN = {
  steps: [
    { id: 'a', description: 'Pay six.', tool: 'pay', arguments: { item: 'six' }, depends_on: [] },
    { id: 'b', description: 'Pay again.', tool: 'pay', arguments: { item: '{{a.output}}' }, depends_on: ['a'] },
    { id: 'c', description: 'Sum up {{a.output}} and {{b.output}}.', depends_on: ['a', 'b'] },
  ],
};
const GRAPH = {
  nodes: [
    { id: 'write', prompt: 'Name the item in {{.trigger}}', output: 'item' },
    { id: 'pay', tool: 'pay', input: { item: '{{.item}}' }, output: 'receipt', onError: 'skip' },
    { id: 'tell', prompt: 'Tell of {{.receipt}}', output: 'told' },
  ],
  edges: [
    { from: 'write', to: 'pay' },
    { from: 'pay', to: 'tell' },
  ],
};
const HARD = 'Prove step by step why 6 * 7 = 42, then compare and plan three ways to pay for it. Why? How?';
const HISTORY = [
  { role: 'user', content: 'Hello.' },
  { role: 'assistant', content: 'Hello. What do you need?' },
];

export const scenarios = (mull) => {
  const { react, planExecute, route, auto, chainOfThought } = mull;
  const selector = () => auto({ strategies: [react(), planExecute({ executor: react() })] });
  const forcing = mull.defineStrategy({
    name: 'forcing',
    async reason(_task, context) {
      const messages = [...context.messages];
      for (;;) {
        const { message, calls } = await context.model({ messages, tools: context.tools, toolChoice: 'required' });
        messages.push(message, { role: 'user', content: await Promise.all(calls.map((call) => context.tool(call))) });
      }
    },
  });
  return {
    direct: {},
    react: { strategy: react({ reflection: true }) },
    'react-text': { strategy: react({ protocol: 'text' }) },
    'react-typed': { strategy: react(), output: { type: 'array', items: { type: 'string' } } },
    hybrid: { strategy: mull.hybridXml() },
    stepwise: { strategy: chainOfThought() },
    vote: { strategy: chainOfThought({ samples: 3 }) },
    tree: { strategy: mull.treeOfThoughts() },
    plan: { strategy: planExecute({ executor: react() }) },
    flow: { strategy: mull.flow(GRAPH) },
    'route-fast': { strategy: route({ reasoningStrategy: react() }), task: 'Debug this deadlock in my worker pool' },
    'route-hard': { strategy: route({ reasoningStrategy: react() }), task: HARD },
    'auto-react': { strategy: selector(), task: 'Gather the prices, compute the total, write a note.' },
    'auto-plan': { strategy: selector(), task: HARD },
    ...(mull.code && {
      code: { strategy: mull.code() },
      'best-of': { strategy: mull.bestOf({ attempts: [mull.direct, mull.code()] }) },
    }),
    peer: { strategy: react(), peer: true },
    // The closing call of these two is sent messages that the runtime had changed.
    overflow: { strategy: react(), limits: { maxSteps: 3 }, restless: true, windowChars: 7000, padding: 3000 },
    forced: { strategy: forcing, limits: { maxModelCalls: 3 }, restless: true, forcedToolChoice: false },
  };
};

/** A value that fits a schema. */
function fill(schema = {}, word) {
  const { type, properties = {}, items, anyOf, minItems = 1, maximum = 9 } = schema;
  if (schema.enum || anyOf) return schema.enum?.[0] ?? fill(anyOf[0], word);
  if (type === 'array') return Array.from({ length: minItems }, (_, at) => fill(items, `${word} ${at}`));
  if (type === 'object') return Object.fromEntries(Object.entries(properties).map(([key, s]) => [key, fill(s, word)]));
  return { boolean: true, number: maximum, integer: maximum }[type] ?? word;
}

/** The reply is a function of the request's size, so a run that is sent other prompts gives another answer. */
function replyTo(mull, { instructions = '', messages, tools, toolChoice, output }, scenario) {
  const said = instructions + messages.flatMap(({ content }) => content.map(wordsOf)).join();
  if (said.length > scenario.windowChars) return new mull.MullError('context_overflow', 'Too long.');
  const called = /paid |Error|interrupted|Done \d/.test(said);
  const tool = tools.find(({ name }) => name === 'pay' || name === 'clerk');
  const input = { [tool?.name === 'clerk' ? 'message' : 'item']: `item ${messages.length}` };
  if (tool && toolChoice !== 'none' && (!called || scenario.restless)) return { calls: [{ name: tool.name, input }] };
  if (instructions.includes('```js')) return `\`\`\`js\nreturn await pay({ item: 'six' });\n\`\`\``;
  if (output?.properties?.steps) return JSON.stringify(called ? { steps: [] } : PLAN);
  if (output) return JSON.stringify(fill(output, `Done ${said.length}`));
  if (!called && instructions.includes('Action Input')) return `Action: pay\nAction Input: ${JSON.stringify(input)}`;
  return `Done ${said.length}. The answer is 42.`;
}

const wordsOf = (part) => part.text ?? part.content?.map(wordsOf).join() ?? part.name;

/** `state` is how the recording is to stop: `finished`, `paused` for approval, or `cut` off inside the tool. */
export function agentOf(mull, name, state, { onPay, ...options }) {
  const scenario = scenarios(mull)[name];
  const { strategy, limits, output, forcedToolChoice = true, padding = 0 } = scenario;
  const model = mull.scriptedModel((request) => replyTo(mull, request, scenario), {
    capabilities: { forcedToolChoice },
  });
  const pay = mull.defineTool({
    name: 'pay',
    description: 'Pays for an item.',
    input: { type: 'object', properties: { item: { type: 'string' } }, required: ['item'] },
    confirm: state === 'paused',
    async execute({ item }) {
      await onPay(item);
      return `paid ${item}`.padEnd(padding, '.');
    },
  });
  const tools = scenario.peer ? [mull.createAgent({ name: 'clerk', model, tools: [pay] }).asTool()] : [pay];
  const agent = mull.createAgent({ model, strategy, tools, limits, output, instructions: 'Be brief.', ...options });
  return { agent, model, task: scenario.task ?? 'Pay for six times seven.', history: HISTORY };
}

export const PACKAGES = [
  ...['core', 'testing', 'store-sqlite', 'router', 'rulebook'],
  ...['react', 'hybrid-xml', 'cot', 'tot', 'plan-execute', 'flow', 'code', 'best-of'].map((name) => `strategy-${name}`),
];

export function journalWith(mull, entries) {
  const journal = mull.memoryJournal();
  for (const [at, entry] of entries.entries()) journal.append(entries[0].runId, at, entry);
  return journal;
}

/** Takes a stored run to its end, approving every call. */
export async function reopen(mull, runId, options) {
  const [name, state] = runId.split('.');
  const paid = [];
  const { agent, model } = agentOf(mull, name, state, {
    ...options,
    onPay: (item) => paid.push(item),
    approve: () => true,
  });
  const { status, reason, answer, output, error, trace } = await agent.resume(runId);
  const steps = trace.steps.map(({ type, scope }) => `${scope}:${type}`);
  return JSON.parse(
    JSON.stringify({ status, reason, answer, output, error, steps, paid, asked: model.requests.length }),
  );
}
