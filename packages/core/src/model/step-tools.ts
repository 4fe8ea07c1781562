import type { StepChoice } from '../contracts/agent.js';
import type { ToolSpec } from '../contracts/model.js';
import type { ModelCall } from '../contracts/strategy.js';
import { RECALL_TOOL } from '../conversation/sent-view.js';
import { badConfig, describe, MullError } from '../errors.js';
import { checkOptions, suggest } from '../options.js';
import { checkContract } from '../plug-ins.js';
import type { PendingEffect } from '../scope/pending-effect.js';
import { checkPriced } from '../scope/settings.js';
import type { OpenCall } from './request.js';

/** What the agent's `prepareStep` made of a call. */
export interface Prepared extends Pick<StepChoice, 'model'> {
  hidden?: string[];
}

export async function prepareStep({ scope, said }: OpenCall, number: number, effect: PendingEffect): Promise<Prepared> {
  const { settings, path, run } = scope;
  const names = settings.tools.infos.map(({ name }) => name);
  const [model] = settings.models as [NonNullable<StepChoice['model']>];
  const step = { number, scope: path, messages: said.messages, model, tools: names, context: run.inputs.data };
  const choice = await effect
    .within(settings.limits.stepTimeoutMs, 'It', () => settings.prepareStep?.({ ...step, signal: effect.signal }))
    .then(
      (given) => given ?? {},
      (error) => Promise.reject(new MullError('effect_failed', `prepareStep failed: ${describe(error)}`)),
    );
  checkOptions("prepareStep's result", choice, { model: 'any', tools: 'array' });
  if (choice.model) {
    checkContract('model', choice.model);
    checkPriced({ ...settings, models: [choice.model] });
  }
  // A sub-run may have only some of the agent's tools.
  const known = scope.chain.flatMap((each) => [...each.settings.tools.byName.keys()]).concat(RECALL_TOOL);
  const unknown = choice.tools?.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw badConfig(`prepareStep: there is no tool "${unknown}": ${suggest(`${unknown}`, known)}`);
  const withCatalog = (name: string) => [
    name,
    ...(settings.tools.byName.get(name)?.catalog ?? []).map((tool) => tool.name),
  ];
  const unchosen = (name: string) => !!choice.tools && !choice.tools.includes(name);
  const hidden = names.filter(unchosen).flatMap(withCatalog).filter(unchosen);
  return { model: choice.model, hidden };
}

const lastOffered = new WeakMap<readonly ToolSpec[], readonly ToolSpec[]>();

/** The call with the tools of its step: less the hidden, plus those that a search has found and the one to recall with. */
export function withStepTools({ scope, conversation, call }: OpenCall, hidden: readonly string[] = []): ModelCall {
  const { tools, toolChoice } = call;
  const { byName } = scope.settings.tools;
  const { found } = scope.run;
  const recall = conversation.view.recall as ToolSpec | undefined;
  if (!tools?.length || !(hidden.length || found.size || recall)) return call;
  const catalogs = tools.flatMap(({ name }) => byName.get(name)?.catalog ?? []);
  const added = [...found.values()].filter(({ name }) => catalogs.some((tool) => tool.name === name));
  if (recall && !byName.has(recall.name)) added.push(recall);
  const offered = [...tools, ...added].filter(({ name }) => !hidden.includes(name));
  // Adapters cache a tool list's wire form by its identity.
  const last = lastOffered.get(tools);
  const same = last?.length === offered.length && last.every(({ name }, at) => name === offered[at]?.name);
  if (!same) lastOffered.set(tools, offered);
  const forcesHidden = typeof toolChoice === 'object' ? hidden.includes(toolChoice.name) : !offered.length;
  return {
    ...call,
    tools: lastOffered.get(tools),
    toolChoice: forcesHidden && toolChoice !== 'none' ? 'auto' : toolChoice,
  };
}
