// The embedded model has no server, so its engine is scripted, and the checks of HTTP do not apply.
import { once } from 'node:events';
import { local } from '@mull/provider-local';
import { providerConformance } from '@mull/testing';
import { test, vi } from 'vitest';

const engines = vi.hoisted(() => []);
vi.mock('../../packages/provider-local/src/engine.js', () => ({ loadEngine: async () => engines.at(-1) }));
vi.mock('../../packages/provider-local/src/weights/find.js', async (original) => ({
  ...(await original()),
  findWeights: async (name) => ({ name, path: name }),
}));

const template = `{# <tool_call> </think> #}{{ tools | tojson if tools }}{% for m in messages %}{{ m.content }}{{ m.tool_calls | tojson if m.tool_calls }}{% endfor %}`;

/** Tokens are their own text. */
const tokensOf = ({ thinking, text, calls = [], finish }) =>
  [
    thinking && [thinking, '</think>'],
    text,
    calls.flatMap(({ name, args }, at) => [
      at ? '\n<tool_call>' : '<tool_call>',
      `\n{"name": "${name}", "arguments": ${args}}\n</tool_call>`,
    ]),
    finish === 'length' && Array(2000).fill('a'),
  ]
    .flat()
    .filter(Boolean);

const checks = providerConformance({
  without: ['refusal', 'usage'],
  connect(reply) {
    const requests = [];
    const tokens = reply.cut === 'silence' ? [] : tokensOf(reply);
    const stopped = new AbortController();
    engines.push({
      vocabulary: { template, controlTokens: [], bos: '', eos: '' },
      contextSize: 8192,
      tokenize(pieces, start) {
        if (start) requests.push({ raw: pieces.join(''), closed: once(stopped.signal, 'abort') });
        return [...pieces];
      },
      detokenize: (some) => some.join(''),
      cached: () => 0,
      async *sample(_prompt, { signal }) {
        while (tokens.length) yield tokens.shift();
        if (!reply.cut) return;
        await once(signal, 'abort');
        stopped.abort();
        signal.throwIfAborted();
      },
    });
    const model = local(`${engines.length}.gguf`, { thinking: Boolean(reply.thinking), onProgress() {} });
    return { model, requests, close() {} };
  },
});

for (const { name, run } of checks) if (!/^classifies|cut short/.test(name)) test(name, run);
