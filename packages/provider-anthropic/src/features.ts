import type Anthropic from '@anthropic-ai/sdk';
import type { Feature } from '@mull/core';

/** A request's body, with the text that the adapter added to the conversation. */
export type Body = Anthropic.MessageCreateParams & { asked?: string };

export const BINDING_BETA = 'thinking-binding-controls-2026-08-01';

export const FEATURES: (Feature<Body> | string)[] = [
  {
    // Thinking is signed over all that came before it. The server alone knows which blocks still hold.
    name: 'thinking that was signed under other instructions, tools or messages',
    refusal: /drop_block/,
    body(body) {
      const thinking = { ...body.thinking, block_binding: { prefix_mismatch_behavior: 'drop_block' } };
      return /^(adaptive|enabled)$/.test(`${body.thinking?.type}`) ? ({ ...body, thinking } as Body) : body;
    },
  },
  {
    name: 'prompt caching',
    refusal: /cache_control/,
    body: ({ cache_control, ...body }) => ({
      ...body,
      system: Array.isArray(body.system) ? body.system.map(({ cache_control, ...block }) => block) : body.system,
    }),
  },
  'output_config.effort',
  'thinking.display',
  'stop_sequences',
  {
    name: 'the thinking setting',
    refusal: /thinking\.(type|adaptive|enabled|disabled)|thinking.{0,12} not supported|not support thinking/i,
    body: ({ thinking, ...body }) => body,
  },
];
