import type { AgentOptions, Decision, ResumeOptions } from '../contracts/agent.js';
import type { Tool } from '../contracts/tool.js';
import { badConfig, describe } from '../errors.js';
import type { OpenCall, RunRecord } from '../journal/record.js';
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
    if (record.withdrawn.has(found.key))
      throw badConfig(`Call "${id}" was withdrawn when its run was cancelled: start a new run.`);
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
    checkOptions(owner, full, { approved: 'boolean', reason: 'string', input: 'object', recheck: 'boolean' });
    const tool = full.approved && full.input && toolOf(call, tools).tool;
    if (tool)
      await checkArguments(tool, full.input, {}, !!call.step).catch((error) =>
        Promise.reject(badConfig(`${owner}: ${describe(error)}`)),
      );
    decisions.set(key, decision);
  }
  const results = new Map(Object.entries(given.results ?? {}).map(([id, result]) => [pending(id, true).key, result]));
  return { decisions, results };
}

/** Follows a call's scope through the `peers` in it. There is no `tool` if a strategy brought that itself. */
export function toolOf({ name, scope = '' }: OpenCall, tools: readonly Tool[] | undefined) {
  const peers: AgentOptions[] = [];
  for (const part of scope.split('/')) {
    const near = [...reachableTools(peers.at(-1)?.tools ?? tools, (tool) => !!tool.handoff)];
    const peer = near.find((tool) => tool.peer && part.startsWith(`${labelOf(tool.name)}#`))?.peer;
    if (peer) peers.push(peer);
  }
  const own = reachableTools(peers.at(-1)?.tools ?? tools, () => false);
  return { peers, tool: [...own].find((tool) => tool.name === name) };
}
