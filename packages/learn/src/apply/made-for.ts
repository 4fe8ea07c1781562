import { createHash } from 'node:crypto';
import { type AgentOptions, type Model, type Tool, toolInfo } from '@mull/core';
import type { Learned } from './learned.js';

export const nameOfModel = ({ provider, id }: Model) => `${provider}/${id}`;

export function toolDigests(tools: readonly Tool[] = []): Record<string, string> {
  const digestOf = (value: unknown) => createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);
  return Object.fromEntries(
    tools.map(toolInfo).map(({ name, description, input }) => [name, digestOf([description, input])]),
  );
}

/** A sentence for each way in which the agent differs from the one that the file was checked with. */
export function changesSince({ madeFor }: Learned, agent: Pick<AgentOptions, 'model' | 'tools'>): string[] {
  if (!madeFor) return [];
  const [model, now] = [nameOfModel(agent.model), new Map(Object.entries(toolDigests(agent.tools)))];
  const then = new Map(Object.entries({ ...madeFor.setupTools, ...madeFor.tools }));
  const changes = [
    ...(madeFor.model === model ? [] : [`The model is ${model}, but was ${madeFor.model}`]),
    ...Object.keys(madeFor.tools ?? {}).flatMap((name) => (now.has(name) ? [] : `The tool "${name}" is gone`)),
    ...[...now].flatMap(([name, digest]) =>
      then.get(name) === digest ? [] : `The tool "${name}" ${then.has(name) ? 'has changed' : 'is new'}`,
    ),
  ];
  return changes.map((change) => `${change}, so what was learned may no longer hold: learn again.`);
}
