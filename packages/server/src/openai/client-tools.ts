import { createHash } from 'node:crypto';
import { type AgentOptions, defineTool, type JournalHeader, type PendingCall, type ToolSpec } from '@mull/core';
import { clientSchema } from './client-schema.js';

/** The client runs these, so a call of one pauses the run. Whether repeats are a loop is for the client to say. */
export const withTools = (agent: AgentOptions, specs: readonly ToolSpec[]): AgentOptions => ({
  ...agent,
  tools: [
    ...(agent.tools ?? []),
    ...specs.map(({ name, description, input }) =>
      defineTool({ name, description, input: clientSchema(input), external: true, pollable: true }),
    ),
  ],
});

/** The agent with the tools and the output schema that a client brought to a run, which the run's header has kept. */
export function withClientSchemas(agent: AgentOptions, { tools, output, metadata }: JournalHeader): AgentOptions {
  const names = metadata?.clientTools;
  const brought = ({ name }: ToolSpec) =>
    Array.isArray(names) && names.includes(name) && !agent.tools?.some((own) => own.name === name);
  // An agent with no schema of its own would check the answer against the header's, with no time limit.
  const typed = output && (metadata?.clientOutput || !agent.output) && { output: clientSchema(output) };
  return { ...withTools(agent, tools.filter(brought)), ...typed };
}

/** The protocol has no field for a run, so a call's id names it. It stays within the 40 characters that OpenAI allows. */
export const callIdOf = ({ runId, id }: PendingCall) =>
  `${runId}-${createHash('sha256').update(id).digest('hex').slice(0, 8)}`;

export const runIdOf = (callId: string) => /^(run_\w+)-[\da-f]{8}$/.exec(callId)?.[1];
