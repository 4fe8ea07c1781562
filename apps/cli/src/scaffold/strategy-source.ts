export interface Names {
  package: string;
  /** In agent files and traces. */
  strategy: string;
  /** The function that makes it. */
  factory: string;
}

export const strategySource = ({
  strategy,
  factory,
}: Names) => `import { checkOptions, defineStrategy, direct, type Strategy } from '@mull/core';

const REVISE = 'Check your answer for mistakes. Then reply with the final answer alone.';

export function ${factory}(options: { prompt?: string } = {}): Strategy {
  checkOptions('${strategy}', options, { prompt: 'string' });
  const { prompt = REVISE } = options;

  return defineStrategy({
    name: '${strategy}',
    version: '0.1.0',
    capabilities: ['tools'],
    async reason(task, context) {
      // \`direct\` calls the model, and any tools that the model asks for.
      const draft = await context.run(direct, task, { history: context.history, quiet: true });
      if (!draft.answer) return draft;
      context.step({ type: 'draft', content: draft.answer });

      const { text } = await context.model({
        messages: [...draft.messages, { role: 'user', content: prompt }],
        output: context.output,
      });
      context.step({ type: 'answer', content: text });
      return text;
    },
  });
}

/** What an agent file can name. */
export const strategies = { ${strategy}: ${factory} };
`;

export const strategyTest = ({ factory }: Names) => `import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createAgent } from '@mull/core';
import { scriptedModel, strategyConformance } from '@mull/testing';
import { ${factory} } from './index.js';

for (const { name, run } of strategyConformance(${factory}())) test(name, run);

test('revises its draft', async () => {
  const model = scriptedModel(['371', '391']);
  const result = await createAgent({ model, strategy: ${factory}() }).run('What is 17 * 23?');
  assert.equal(result.answer, '391');
});
`;
