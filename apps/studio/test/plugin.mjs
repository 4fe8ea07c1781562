// Tools, and a strategy that the studio has never heard of.
const object = (...names) => ({
  type: 'object',
  properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
});
const SKIES = { Oslo: 'Rain until evening, 9 °C, wind 6 m/s', Rome: 'Clear, 24 °C, wind 2 m/s' };

export const tools = [
  {
    name: 'weather',
    description: 'The forecast for a city.',
    input: object('city'),
    execute: ({ city }) => SKIES[city] ?? `No forecast for ${city}`,
  },
  {
    name: 'book_train',
    description: 'Buys a ticket.',
    input: object('from', 'to', 'departs'),
    execute: ({ to }) => `Booked to ${to}, coach 4, seat 31`,
  },
  {
    name: 'pack',
    description: 'Packs a bag, and says how that is going until it is stopped.',
    async *execute(_, { signal }) {
      yield 'Folding shirts';
      await new Promise((resolve) => signal.addEventListener('abort', resolve));
    },
  },
];

/** The task "N K" grows N nodes with K children each and chooses the last. With K = 0 they are plain steps. */
async function reason([{ text }], context) {
  const [size, width] = text.split(' ').map(Number);
  for (let id = 0; id < size; id++) {
    const parents = id ? [`n${Math.floor((id - 1) / width)}`] : [];
    const node = width ? { id: `n${id}`, parents, state: 'budding', score: (id % 10) / 10 } : undefined;
    context.step({ type: 'shoot', content: `Shoot ${id}`, node });
  }
  if (width) context.step({ type: 'shoot', content: '', node: { id: `n${size - 1}`, state: 'chosen' } });
  return `Grew ${size}.`;
}

export const strategies = {
  hedge: () => ({ contract: 1, name: 'hedge', version: '1.0.0', capabilities: [], config: {}, reason }),
};
