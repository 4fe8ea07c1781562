// Tokens a second at an agent's usual length, for a prompt and for replies alone and together.
// Usage: node speed.mjs [model] [calls at once]...
import { loadavg } from 'node:os';
import { local } from '../dist/index.js';

const REPLY_TOKENS = Number(process.env.REPLY_TOKENS ?? 64);
const [name, ...counts] = process.argv.slice(2);
const model = local(name || undefined);
const never = () => new AbortController().signal;

/** Sends the texts at once, and gives their usage and the seconds until the last reply. */
async function ask(texts, maxOutputTokens) {
  const request = (text) => ({
    messages: [{ role: 'user', content: [{ type: 'text', text }] }],
    tools: [],
    toolChoice: 'auto',
    temperature: 0.7,
    maxOutputTokens,
  });
  const start = performance.now();
  const replies = await Promise.all(texts.map((text) => model.generate(request(text), { signal: never() })));
  const total = (count) => replies.reduce((sum, { usage }) => sum + usage[count], 0);
  const seconds = (performance.now() - start) / 1000;
  return { read: total('inputTokens') - total('cachedTokens'), written: total('outputTokens'), seconds };
}

console.log(`load average before the run: ${loadavg()[0]}`);
await model.prepare(never());
console.log(`ready in ${(performance.now() / 1000).toFixed(1)} s`);

const story = `${'The tide came in, and the tide went out. '.repeat(105)}Write a long story about a lighthouse keeper.`;
await ask(['Hello.'], 1);
const { read, seconds } = await ask([story], 1);
console.log(`a prompt of ${read} tokens: ${(read / seconds).toFixed(1)} a second`);

for (const count of counts.length ? counts.map(Number) : [1, 4, 8, 16]) {
  // Copying the prompt to each call's slot is not part of writing.
  await ask(Array(count).fill(story), 1);
  const { written, seconds } = await ask(Array(count).fill(story), REPLY_TOKENS);
  console.log(`${count} at once: ${(written / seconds).toFixed(1)} a second`);
}
