import type { Decision, ResumeOptions } from '../contracts/agent.js';
import type { PendingCall, Tool } from '../contracts/tool.js';
import { badConfig, describe } from '../errors.js';
import type { RunRecord } from '../journal/record.js';
import { checkOptions, suggest } from '../options.js';
import { checkArguments } from '../tools/approval.js';
import { reachableTools } from './peers.js';
import { labelOf } from './sub-run.js';

/** Checks what `resume` was given for a run's pending calls, before anything runs, and files it under their keys. */
export async function readAnswers(record: RunRecord, tools: readonly Tool[] | undefined, given: ResumeOptions) {
  const byId = new Map([...record.waited].map(([key, call]) => [call.id, { key, call }]));
  function pending(id: string, external: boolean) {
    const found = byId.get(id);
    if (!found)
      throw badConfig(`Run ${record.header.runId} has no pending call "${id}": ${suggest(id, [...byId.keys()])}`);
    if (!!found.call.external === external) return found;
    throw badConfig(
      `Call "${id}" waits for ${external ? 'approval: give it in approvals' : 'a result: give it in results'}.`,
    );
  }

  const decisions = new Map<string, Decision>();
  for (const [id, decision] of Object.entries(given.approvals ?? {})) {
    const { key, call } = pending(id, false);
    const owner = `approvals["${id}"]`;
    const full = typeof decision === 'object' && decision ? decision : { approved: decision };
    if (typeof full.approved !== 'boolean')
      throw badConfig(`${owner} must be true or false, or an object with approved.`);
    checkOptions(owner, full, { approved: 'boolean', reason: 'string', input: 'object' });
    const tool = full.approved && full.input && toolOf(call, tools);
    if (tool)
      await checkArguments(tool, full.input).catch((error) =>
        Promise.reject(badConfig(`${owner}: ${describe(error)}`)),
      );
    decisions.set(key, decision);
  }
  const results = new Map(Object.entries(given.results ?? {}).map(([id, result]) => [pending(id, true).key, result]));
  return { decisions, results };
}

/** Follows a call's scope through the peers in it. Nothing for a tool that a strategy brought itself. */
function toolOf({ name, scope }: PendingCall, tools: readonly Tool[] | undefined): Tool | undefined {
  let own = tools;
  for (const part of scope.split('/')) {
    const near = [...reachableTools(own, (tool) => !!tool.handoff)];
    own = near.find((tool) => tool.peer && part.startsWith(`${labelOf(tool.name)}#`))?.peer?.tools ?? own;
  }
  return [...reachableTools(own, () => false)].find((tool) => tool.name === name);
}
