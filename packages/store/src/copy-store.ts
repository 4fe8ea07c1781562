import type { RunStore } from './contract.js';

const PAGE = 1000;

/** Copies runs, oldest first, and rulebooks. What the target has already is left as it is, so it can be run again. */
export async function copyStore(from: RunStore, to: RunStore) {
  const ids: string[] = [];
  for (let more = true; more; ) {
    const page = await from.runs.list({ before: ids.at(-1), limit: PAGE });
    ids.push(...page.map(({ id }) => id));
    more = page.length === PAGE;
  }
  const copied = { runs: 0, runsAlreadyThere: 0, rulebooks: 0, rulebooksThatDiffer: [] as string[] };
  for (const id of ids.reverse())
    copied[(await to.runs.import(await from.runs.export(id))) ? 'runs' : 'runsAlreadyThere']++;

  for (const agent of await from.rulebookAgents()) {
    const [versions, there] = [await from.rulebooks.versions(agent), await to.rulebooks.versions(agent)];
    let same = there.every(({ text }, at) => text === (versions[at]?.text ?? text));
    for (const version of versions.slice(there.length))
      same &&= (await to.rulebooks.append(agent, version)) === 'saved';
    if (same && (await from.rulebooks.read(agent)).locked) await to.rulebooks.setLocked(agent, true);
    if (same) copied.rulebooks++;
    else copied.rulebooksThatDiffer.push(agent);
  }
  return copied;
}
