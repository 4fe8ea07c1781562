// Runs each job at a tenth of its size and at full size, in fresh processes and with no network, to show how cost grows.
// Usage: node bench/scale.mjs
import { execFileSync } from 'node:child_process';
import { createAgent } from '@mull/core';
import { react } from '@mull/strategy-react';
import { treeOfThoughts } from '@mull/strategy-tot';
import { scriptedModel } from '@mull/testing';

const limits = { maxSteps: Infinity, maxModelCalls: Infinity, stepTimeoutMs: Infinity };
const call = (n) => ({ calls: [{ name: 'read', input: { n } }], usage: { inputTokens: 1, outputTokens: 1 } });

function reading(steps, bytes) {
  let step = 0;
  const model = scriptedModel(() => {
    // The scripted model would otherwise keep every request.
    model.requests.length = 0;
    return ++step < steps ? call(step) : 'Done.';
  });
  const tools = [{ name: 'read', execute: ({ n }) => Buffer.alloc(bytes, `${n} lorem `).toString() }];
  return { model, strategy: react(), tools };
}

function replying(text) {
  const generate = async (_request, { onDelta }) => {
    for (let at = 0; at < text.length; at += 64) onDelta('text', text.slice(at, at + 64));
    return { content: [{ type: 'text', text }], finish: 'stop' };
  };
  return { model: { ...scriptedModel([]), generate }, strategy: react() };
}

function searching(nodes) {
  let made = 0;
  const propose = () => (made < nodes ? Array.from({ length: 5 }, () => `thought ${made++}`) : []);
  const options = { search: 'best-first', maxDepth: 8, branching: 5, pruneBelow: 0, propose, evaluate: () => 0.5 };
  const strategy = treeOfThoughts({ ...options, verify: () => false });
  return { model: scriptedModel(() => 'Done.'), strategy };
}

const JOBS = {
  'steps of 1 KB': [3000, (size) => reading(size, 1024)],
  'tree nodes': [5000, searching],
  'MB of tool result': [50, (size) => reading(2, size * 1e6)],
  'MB of unclosed tags': [3, (size) => replying(`Hm.\n<think>${'<think><parameter=a><b>'.repeat((size * 1e6) / 23)}`)],
  'MB of unclosed calls': [3, (size) => replying(`Hm.\n${'<tool_call>'.repeat((size * 1e6) / 11)}`)],
};

const [name, size] = process.argv.slice(2);
if (name) {
  const agent = createAgent({ ...JOBS[name][1](Number(size)), limits });
  const [before, idle] = [process.cpuUsage(), process.memoryUsage.rss()];
  const { status, trace } = await agent.run('Go.', { onEvent() {} });
  const { user, system } = process.cpuUsage(before);
  const addedMb = Math.round((process.resourceUsage().maxRSS * 1024 - idle) / 1e6);
  console.log(
    JSON.stringify({ status, steps: trace.steps.length, cpuMs: Math.round((user + system) / 1000), addedMb }),
  );
} else {
  const sample = (job, size) => JSON.parse(execFileSync(process.execPath, [process.argv[1], job, size]));
  const sizes = Object.entries(JOBS).flatMap(([job, [full]]) => [full / 10, full].map((size) => [job, size]));
  console.table(Object.fromEntries(sizes.map(([job, size]) => [`${size} ${job}`, sample(job, size)])));
}
