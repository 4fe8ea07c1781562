import { type Journal, type JournalEntry, type JsonObject, type Model, MullError, toolInfo } from '@mull/core';
import { z } from 'zod';
import { type Member, markedTools, teamOf } from './assemble.js';
import { agentSchema, type Definition } from './schema/agent.js';
import { freeform } from './schema/values.js';

const VERSION = 1;

const modelFacts = z.object({
  provider: z.string(),
  id: z.string(),
  capabilities: z.object({
    tools: z.boolean(),
    forcedToolChoice: z.boolean(),
    thinking: z.boolean(),
    outputWithTools: z.boolean(),
  }),
});

/** What a run's header keeps, so that it can be resumed from its file and replayed without it. Data only. */
const recipeSchema = z.object({
  version: z.literal(VERSION),
  file: z.string(),
  strategy: z.string(),
  model: z.string().optional(),
  /** The agent first, then its peers. */
  team: z
    .array(
      z.object({
        definition: agentSchema,
        model: modelFacts,
        fast: modelFacts.optional(),
        tools: z.array(
          z.object({
            name: z.string(),
            description: z.string(),
            input: freeform,
            pollable: z.boolean().optional(),
            readOnly: z.boolean().optional(),
            idempotent: z.boolean().optional(),
          }),
        ),
        peers: z.array(z.int()),
        handoffs: z.array(z.int()).optional(),
      }),
    )
    .min(1),
});

export type Recipe = z.output<typeof recipeSchema>;

/** Where a run came from. Pass it to `loadAgent` to get the agent that can resume it. */
export interface RunOrigin {
  file: string;
  strategy: string;
  model?: string;
}

const factsOf = ({ provider, id, capabilities }: Model) => ({ provider, id, capabilities });

/** Only what shapes a replay: no code, and no address, which may hold a password. */
function essentials(definition: Definition): Definition {
  const { id, description, llm, reasoning, workflow, max_turns, run_timeout, budget, brain_memory } = definition;
  const router = reasoning?.router && { ...reasoning.router, fast: { prices: reasoning.router.fast?.prices } };
  return {
    ...{ id, description, workflow, max_turns, run_timeout, budget, brain_memory },
    llm: { prices: llm?.prices, output_schema: llm?.output_schema },
    reasoning: { ...reasoning, router },
  };
}

/** A journal that adds the recipe to each header, whoever starts the run. */
export function withRecipe(journal: Journal, root: Member, origin: RunOrigin): Journal {
  const members = teamOf(root);
  const team = members.map((member) => ({
    definition: essentials(member.definition),
    model: factsOf(member.model),
    fast: member.fast && factsOf(member.fast),
    // The header lists the agent's own.
    tools: member === root ? [] : markedTools(member).map(toolInfo),
    peers: member.peers.map((peer) => members.indexOf(peer)),
    handoffs: member.handoffs.map((peer) => members.indexOf(peer)),
  }));
  const agentFile = { version: VERSION, ...origin, team } satisfies Recipe as unknown as JsonObject;
  // Runs that were read in order to go on under another recipe than their last.
  const changed = new Set<string>();
  return {
    contract: journal.contract,
    claim: journal.claim?.bind(journal),
    result: journal.result?.bind(journal),
    perform: journal.perform?.bind(journal),
    async read(runId) {
      const entries = await journal.read(runId);
      if (JSON.stringify(storedRecipe(entries) ?? agentFile) !== JSON.stringify(agentFile)) changed.add(runId);
      return entries;
    },
    append(runId, index, entry) {
      if (entry.type === 'header')
        return journal.append(runId, index, { ...entry, metadata: { ...entry.metadata, agentFile } });
      return journal.append(runId, index, changed.delete(runId) ? Object.assign({ agentFile }, entry) : entry);
    },
  };
}

/** A run that was resumed after its file changed replays under the file that it ended with. */
function storedRecipe(entries: readonly JournalEntry[]): JsonObject | undefined {
  const holders = entries.map(
    (entry) => (entry.type === 'header' ? entry.metadata : entry) as { agentFile?: JsonObject } | undefined,
  );
  return holders.findLast((holder) => holder?.agentFile)?.agentFile;
}

export function recipeOf(entries: readonly JournalEntry[]): Recipe {
  const [header] = entries;
  if (header?.type !== 'header') throw new MullError('unknown_run', 'There is no record of this run: check the id.');
  const stored = storedRecipe(entries);
  const { data } = recipeSchema.safeParse(stored);
  if (data) return data;
  const why = !stored
    ? 'was not started from an agent file: use the agent that ran it'
    : Number(stored.version) > VERSION
      ? `describes its agent in format ${stored.version}, but this release reads format ${VERSION}: upgrade`
      : 'has a damaged description of its agent: export it again';
  throw new MullError('bad_config', `Run ${header.runId} ${why}.`);
}

/** Trust it only for a journal of your own: loading the file that it names runs that project's plug-ins. */
export function originOf(entries: readonly JournalEntry[]): RunOrigin {
  const { file, strategy, model } = recipeOf(entries);
  return { file, strategy, model };
}
