// A stdio server, written by hand so that it can do what the official one would not.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const object = (properties) => ({ type: 'object', properties, required: Object.keys(properties) });
const text = (text) => ({ content: [{ type: 'text', text }] });
const pages = [
  [{ name: 'files/read.v2 é' }, { name: 'x'.repeat(100) }, { name: 'pid', annotations: { readOnlyHint: true } }],
  [],
  [
    {
      name: 'union',
      inputSchema: { anyOf: [object({ id: { type: 'number' } }), object({ tag: { type: 'string' } })] },
    },
    { name: 'pattern', inputSchema: object({ word: { type: 'string', pattern: '(?P<word>\\w+)\\Z' } }) },
  ],
  ['structured', 'fails', 'refuses', 'dies', 'hangs', 'cancelled'].map((name) => ({ name })),
];
let cancelled = 0;

const calls = {
  pid: () => ({ result: text(String(process.pid)) }),
  structured: () => ({ result: { structuredContent: { degrees: 21 } } }),
  fails: () => ({ result: { ...text('No such city.'), isError: true } }),
  refuses: () => ({ error: { code: -32603, message: `Bad key ${process.env.API_KEY}` } }),
  dies({ orphan }) {
    // It shares the server's stderr, and ends once nobody reads that.
    const program = 'setInterval(() => process.stderr.write("\\n"), 50)';
    if (orphan) spawn(process.execPath, ['-e', program], { stdio: ['ignore', 'ignore', 'inherit'] });
    process.stderr.write(`Lost ${process.env.API_KEY}\n`, () => process.exit(1));
  },
  hangs: () => {},
  cancelled: () => ({ result: text(String(cancelled)) }),
};

const methods = {
  initialize: ({ protocolVersion }) => ({
    result: { protocolVersion, capabilities: { tools: {} }, serverInfo: { name: 'odd', version: '1' } },
  }),
  // The last page points back to the second.
  'tools/list': ({ cursor = 0 }) => ({ result: { tools: pages[cursor], nextCursor: String((cursor % 3) + 1) } }),
  'tools/call': (call) => (calls[call.name] ?? (() => ({ result: text(JSON.stringify(call)) })))(call.arguments),
  'notifications/cancelled': () => void cancelled++,
};

console.log('A banner that is not JSON.');
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params = {} } = JSON.parse(line);
  const reply = methods[method]?.(params);
  if (reply) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...reply }));
}
