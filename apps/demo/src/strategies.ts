import { createRegistry, direct } from '@mull/core';
import { auto, route } from '@mull/router';
import { bestOf } from '@mull/strategy-best-of';
import { code } from '@mull/strategy-code';
import { chainOfThought } from '@mull/strategy-cot';
import { flow } from '@mull/strategy-flow';
import { hybridXml } from '@mull/strategy-hybrid-xml';
import { planExecute } from '@mull/strategy-plan-execute';
import { react } from '@mull/strategy-react';
import { treeOfThoughts } from '@mull/strategy-tot';

const choose = () => auto({ strategies: [react(), planExecute(), treeOfThoughts(), chainOfThought()] });

const factories = {
  // With one model on both paths, a deadline would only hand the work to the same model again.
  router: () => route({ fastStrategy: choose(), reasoningStrategy: choose(), timeoutMs: null }),
  auto: choose,
  direct: () => direct,
  react,
  react_text: () => react({ protocol: 'text' }),
  hybrid_xml: hybridXml,
  code,
  best_of: () => bestOf({ attempts: [direct, code()] }),
  chain_of_thought: chainOfThought,
  tree_of_thoughts: treeOfThoughts,
  plan_execute: planExecute,
  flow: () =>
    flow({
      nodes: [
        { id: 'solve', strategy: react(), input: '{{.trigger}}', output: 'draft' },
        { id: 'polish', prompt: 'Question: {{.trigger}}\nDraft answer: {{.draft}}\nGive that answer as one sentence.' },
      ],
      edges: [{ from: 'solve', to: 'polish' }],
    }),
};

export const NAMES = Object.keys(factories);

/** Every name and alias that an agent file takes. */
export const strategies = createRegistry({
  ...factories,
  none: factories.direct,
  off: factories.direct,
  cot: chainOfThought,
  tot: treeOfThoughts,
  plan: planExecute,
  route: factories.router,
});
