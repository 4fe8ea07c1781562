import { type AgentOptions, createAgent, type JournalEntry, type JournalHeader, memoryJournal } from '@mull/core';
import { ensureSame } from './check.js';

type Start = Partial<Pick<JournalHeader, 'instructions' | 'tools' | 'output'>>;

const FIX = 'if the change is meant, record the run again';
const PEER = 'instructions of ';

/** What the agent would begin a run with today. The run is cancelled from the start, so it calls nothing. */
async function headerToday(options: AgentOptions, context: unknown): Promise<JournalHeader> {
  const journal = memoryJournal();
  const agent = createAgent({ ...options, journal, onEvent: undefined, guardrails: undefined });
  const { runId } = await agent.run('?', { context, signal: AbortSignal.abort() });
  return journal.read(runId)[0] as JournalHeader;
}

function shown({ instructions, tools = [], output }: Start): unknown {
  const byName = Object.fromEntries(tools.map(({ name, description, input }) => [name, { description, input }]));
  return JSON.parse(JSON.stringify({ instructions, tools: byName, output }));
}

/**
 * Rejects with the first difference between what the agent and its peers were told in a recording and what they would
 * be told today. Otherwise gives the recording with today's limits.
 */
export async function holdAgainst(
  options: AgentOptions,
  header: JournalHeader,
  entries: readonly JournalEntry[],
  context: unknown,
): Promise<JournalEntry[]> {
  const today = await headerToday(options, context);
  ensureSame('agent', shown({ ...today, ...(header.ownOutput && { output: header.output }) }), shown(header), FIX);

  const tools = new Set(options.tools);
  for (const { peer } of tools) for (const tool of peer?.tools ?? []) tools.add(tool);
  for (const entry of entries) {
    const name = entry.type === 'effect' && entry.name?.startsWith(PEER) && entry.name.slice(PEER.length);
    const peer = [...tools].find((tool) => tool.name === name)?.peer;
    if (!peer || entry.type !== 'effect') continue;
    ensureSame(
      `${name}`,
      shown({ ...(await headerToday(peer, context)), output: undefined }),
      shown(entry.value as Start),
      FIX,
    );
  }
  return [{ ...header, limits: today.limits }, ...entries.slice(1)];
}
