import { createHash } from 'node:crypto';
import { type AgentOptions, type Model, strategyInfo, toolInfo } from '@mull/core';

/** Functions count by their source. */
export const digest = (...values: unknown[]) =>
  createHash('sha256')
    .update(JSON.stringify(values, (_, value) => (typeof value === 'function' ? String(value) : value)))
    .digest('hex')
    .slice(0, 32);

const modelFacts = ({ provider, id, capabilities }: Model) => [provider, id, capabilities];

/** Everything that can be seen of an agent, and of its peers, that could change an answer or its price. */
export function fingerprint(agent: AgentOptions, known = new Map<AgentOptions, string>()): string {
  const { model, fallbackModels = [], strategy, instructions, tools = [], output, limits, prices, middleware } = agent;
  const { examples, guardrails, prepareStep, compaction } = agent;
  const print =
    known.get(agent) ??
    digest(
      [model, ...fallbackModels].map(modelFacts),
      strategy && strategyInfo(strategy),
      tools.map((tool) => [toolInfo(tool), tool.confirm, tool.peer && fingerprint(tool.peer, known)]),
      output && toolInfo({ name: 'output', input: output, execute() {} }).input,
      {
        instructions,
        limits,
        prices,
        middleware: middleware?.length ?? 0,
        approves: Boolean(agent.approve),
        examples,
        guardrails,
        prepareStep,
        compaction,
      },
    );
  known.set(agent, print);
  return print;
}
