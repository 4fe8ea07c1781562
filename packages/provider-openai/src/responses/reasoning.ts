import { type Effort, effortOf, type Thinking } from '@mull/core';

export interface Reasoning {
  /** Whether the model will reason with this setting. */
  on: boolean;
  /** Left out, the model's own default holds. */
  effort?: Effort;
}

const EFFORTS: Effort[] = ['none', 'minimal', 'low', 'medium', 'high'];
const LEAST_EFFORTS: [models: RegExp, effort: Effort][] = [
  [/gpt-5-pro/, 'high'],
  [/gpt-.*-pro\b/, 'medium'],
  [/codex/, 'low'],
];

/** The nearest that a model comes to a `thinking` setting. No model takes a budget, and each takes only some efforts. */
export function reasoningOf(model: string, thinking: Thinking | undefined): Reasoning {
  const version = /^(ft:)?o\d/.test(model) ? 0 : Number(/gpt-(\d+(?:\.\d+)?)/.exec(model)?.[1]);
  if ((version > 0 && version < 5) || /chat-latest|^o1-(mini|preview)/.test(model)) return { on: false };
  const neverOff = /astra|-pro\b|codex/.test(model) || (version > 6 && model.includes('-sol')) || version <= 5;
  if (thinking === undefined) return { on: neverOff || version >= 5.5 };

  let effort = effortOf(thinking);
  // A name that tells nothing, such as a deployment's, may belong to a model that rejects every effort.
  if (Number.isNaN(version)) return thinking === false ? { on: false } : { on: effort !== 'none', effort };
  const least = LEAST_EFFORTS.find(([models]) => models.test(model))?.[1];
  if (least && EFFORTS.includes(effort) && EFFORTS.indexOf(effort) < EFFORTS.indexOf(least)) effort = least;
  if (effort === 'none' && neverOff) effort = 'minimal';
  if (effort === 'minimal' && version !== 5) effort = 'low';
  if (effort === 'max' && version < 5.6) effort = 'xhigh';
  if (effort === 'xhigh' && version < 5.2) effort = 'high';
  return { on: effort !== 'none', effort };
}
