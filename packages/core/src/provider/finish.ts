import type { ModelReply } from '../contracts/model.js';
import { MullError } from '../errors.js';

const REASONS: [ModelReply['finish'], RegExp][] = [
  [
    'stop',
    /^(stop(ped|.sequence)?|end(.turn|.of.\w+)?|eos(.token)?|tool.(calls?|use)|function.call|completed?|finished|normal|null|none)$/i,
  ],
  ['length', /length$|max.(output.|new.)?tokens|token.limit|context.window|^pause_turn$/i],
  ['refusal', /content.filter|refusal|sensitive|safety|recitation|guardrail|prohibited|blocklist|spii/i],
];

/** What a server's reason for ending a reply means. It throws for one that it does not know, as the reply may be half done. */
export function finishOf(reason: string): ModelReply['finish'] {
  const [finish] = REASONS.find(([, words]) => words.test(reason)) ?? [];
  if (finish) return finish;
  throw new MullError(
    'interrupted',
    `The model's reply finished with ${JSON.stringify(reason.slice(0, 80))}, and may be incomplete: try again.`,
  );
}
