import type { ComparisonTask, NamedTask } from '../comparison.js';
import { badConfig, quoted } from '../messages.js';

/** Checks the tasks, and gives each an id. */
export function nameTasks(tasks: readonly ComparisonTask[] = []): NamedTask[] {
  if (!tasks.length) throw badConfig('There are no tasks: give at least one, as { input, expected }.');
  const ids = new Set<string>();
  return tasks.map((task, at) => {
    const id = String(task?.id ?? at + 1);
    if (typeof task?.input !== 'string' || !task.input.trim()) {
      throw badConfig(`Task ${id} has no input: give its question as text.`);
    }
    if (ids.has(id)) throw badConfig(`Two tasks have the id ${quoted(id)}: give each its own.`);
    ids.add(id);
    return { ...task, id };
  });
}
