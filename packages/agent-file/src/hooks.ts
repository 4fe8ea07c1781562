import { type AgentOptions, type Guardrail, suggest } from '@mull/core';
import type { Path } from './document/read-yaml.js';
import { spelled } from './spelling.js';
import type { Site } from './tools/site.js';

/** The guardrails and the step hook that a file names. A name that no plug-in has is an error, so none is skipped. */
export async function hooksOf({ source, project }: Site): Promise<Pick<AgentOptions, 'guardrails' | 'prepareStep'>> {
  const { guardrails, prepare_step } = source.value;
  if (!guardrails && !prepare_step) return {};
  const offered = new Map((await project.plugins()).flatMap(({ plugin }) => Object.entries(plugin.hooks ?? {})));
  const names = [...offered.keys()];

  function find(name: string, path: Path): unknown {
    const hook = offered.get(spelled(name, names) ?? name);
    if (typeof hook !== 'function')
      source.report('error', path, `No plug-in has a hook "${name}": ${suggest(name, names)}`);
    return hook;
  }

  function inTurn(side: 'input' | 'output'): Guardrail | undefined {
    const checks = (guardrails?.[side] ?? []).map((name, at) => find(name, ['guardrails', side, at]) as Guardrail);
    if (!checks.length) return undefined;
    return async (...args) => {
      for (const check of checks) {
        const reason = await check(...args);
        if (reason) return reason;
      }
      return undefined;
    };
  }

  const prepareStep = (prepare_step && find(prepare_step, ['prepare_step'])) as AgentOptions['prepareStep'];
  return { guardrails: { input: inTurn('input'), output: inTurn('output') }, prepareStep };
}
