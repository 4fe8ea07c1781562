import { type JournalEntry, type Model, MullError, memoryJournal, type ReplayOptions, type Result } from '@mull/core';
import { assemble, type Member } from './assemble.js';
import { openProject } from './project.js';
import { type Recipe, recipeOf } from './recipe.js';
import { rulebookOf } from './rulebook.js';
import { createStrategy, findStrategy, unpinned } from './strategies.js';

export interface ReplayRunOptions extends Pick<ReplayOptions, 'signal' | 'onEvent'> {
  /** A folder of the project whose plug-ins may supply the strategy. Default: the current one. */
  dir?: string;
  /** The result that a store or an export has kept, for a run of an earlier release, whose entries hold no steps. */
  kept?: Result;
}

function offline(): never {
  throw new MullError('replay_diverged', 'A replay calls no model and no tool.');
}

const standIn = (facts: Recipe['team'][number]['model']): Model => ({ contract: 1, ...facts, generate: offline });

/**
 * Retells a run that an agent file started, with no key, server or file. The entries choose a strategy by name
 * among those installed here, and nothing else: no path in them is opened.
 */
export async function replayRun(entries: readonly JournalEntry[], options: ReplayRunOptions = {}): Promise<Result> {
  const { dir = '.', kept, ...replay } = options;
  const recipe = recipeOf(entries);
  const [header] = entries;
  const project = await openProject(dir);
  const members: Member[] = [];
  for (const { definition, model, fast, tools } of recipe.team) {
    const makings = { definition, project, model: standIn(model), fast: fast && standIn(fast) };
    const own = header?.type === 'header' && !members.length ? header.tools : undefined;
    const shown = own?.filter(({ name }) => !/^(agent|handoff)__/.test(name)) ?? tools;
    const name = unpinned(own ? recipe.strategy : (definition.reasoning?.strategy ?? 'direct'));
    if (!(await findStrategy(name, project))) {
      throw new MullError(
        'bad_config',
        `There is no strategy "${name}" here: replay in a project that has its plug-in.`,
      );
    }
    members.push({
      ...makings,
      strategy: await createStrategy(name, makings),
      tools: shown.map((tool) => ({ ...tool, execute: offline })),
      peers: [],
      handoffs: [],
      finish: await rulebookOf(makings),
    });
  }
  for (const [at, member] of members.entries()) {
    for (const kind of ['peers', 'handoffs'] as const) {
      member[kind] = recipe.team[at]?.[kind]?.flatMap((peer) => members[peer] ?? []) ?? [];
    }
  }
  const journal = { ...memoryJournal(), result: () => kept };
  return assemble(members[0] as Member, { journal }).replay(entries, replay);
}
