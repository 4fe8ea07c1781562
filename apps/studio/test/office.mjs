// Tools that say whether they write.
const object = (...names) => ({
  type: 'object',
  properties: Object.fromEntries(names.map((name) => [name, { type: 'string' }])),
  required: names,
});
const write = (name, input, execute) => ({ name, description: name, readOnly: false, input, execute });
const read = (name, execute) => ({ name, description: name, readOnly: true, execute });
let syncs = 0;

export const tools = [
  write('make_folder', object('name'), ({ name }) => `${name}-1`),
  write('move_file', object('file', 'folder'), ({ file, folder }) => {
    if (file === 'locked.pdf') throw new Error('It is locked.');
    return `Moved ${file} to ${folder}.`;
  }),
  // A payment to "slow" never ends.
  write('pay', object('to', 'euros'), ({ to, euros }) => (to === 'slow' ? new Promise(() => {}) : `Paid ${euros}.`)),
  read('list_rows', () => Array.from({ length: 500 }, (_, id) => ({ id, note: `Row ${id} `.padEnd(40, '.') }))),
  {
    ...read('count_rows', ({ rows }) => `${Array.isArray(rows) ? rows.length : 0} rows, ${rows[250]?.note}`),
    input: { type: 'object', properties: { rows: { type: 'array' } } },
  },
  read('sync', () => {
    if (!syncs++) throw new Error('The ledger is busy.');
    return 'Synced.';
  }),
];
