import { type FilePart, suggest } from '@mull/core';
import type { Draft } from './plan-format.js';
import { fill } from './references.js';

export interface Step extends Omit<Draft, 'dependsOn'> {
  /** The steps that it waits for, by the names that its plan used. `id` is unique in the run, so may differ. */
  needs: Map<string, Step>;
  state: 'pending' | 'running' | 'done' | 'failed' | 'skipped';
  /** Its result, or why there is none. */
  output: string;
  /** A tool's result as other tools get it, where `output` is clipped for a model. */
  whole?: string;
  files: FilePart[];
  /** Its sub-run met a limit or an error on the way to its result. */
  doubtful?: boolean;
}

/**
 * Links drafts into steps, each after those that it needs. A draft that repeats a finished step stands for that step,
 * so a replan does no work twice. Throws an error that says why there is no such order.
 */
export function link(drafts: readonly Draft[], earlier: readonly Step[]): Step[] {
  const written = new Map(drafts.map((draft) => [draft.id, draft]));
  const twice = drafts.find((draft) => written.get(draft.id) !== draft);
  if (twice) throw new Error(`two steps have the id "${twice.id}".`);

  const done = earlier.filter(({ state }) => state === 'done');
  const taken = new Set(earlier.map(({ id }) => id));
  const linked = new Map<Draft, Step>();
  const steps: Step[] = [];

  function resolve(name: string, from: Draft, trail: readonly string[]): Step {
    const draft = written.get(name);
    const finished = done.find(({ id }) => id === name);
    if (finished && (!draft || draft === from)) return finished;
    if (draft) return visit(draft, trail);
    const known = [...written.keys(), ...done.map(({ id }) => id)];
    throw new Error(`step "${from.id}" needs "${name}", which is not in the plan: ${suggest(name, known)}`);
  }

  function visit(draft: Draft, trail: readonly string[]): Step {
    const known = linked.get(draft);
    if (known) return known;
    const { dependsOn, ...own } = draft;
    const path = [...trail, draft.id];
    if (trail.includes(draft.id)) throw new Error(`its steps wait for each other (${path.join(' → ')}).`);
    const needs = new Map(dependsOn.map((name) => [name, resolve(name, draft, path)]));
    const step: Step = { ...own, needs, state: 'pending', output: '', files: [] };
    // After a new step, such as a repair, the same call may well give another result.
    const afterNew = [...needs.values()].some(({ state }) => state !== 'done');
    const repeated = afterNew ? undefined : done.find((other) => workOf(other) === workOf(step));
    linked.set(draft, repeated ?? step);
    if (repeated) return repeated;
    for (let count = 2; taken.has(step.id); count++) step.id = `${draft.id}_${count}`;
    taken.add(step.id);
    steps.push(step);
    return step;
  }

  for (const draft of drafts) visit(draft, []);
  return steps;
}

/** Equal for two steps that would do the same. */
function workOf({ tool, arguments: input, description, needs }: Step): string {
  const entries = Object.keys(input)
    .sort()
    .map((key) => [key, input[key] ?? null]);
  const work = [tool ?? null, entries, tool && entries.length ? null : description];
  return JSON.stringify(fill(work, (name, fields) => `{{${[needs.get(name)?.id, ...fields]}}}`));
}
