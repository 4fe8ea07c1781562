import type { AgentOptions, ExampleOptions } from '@mull/core';

/** The agent with an `embed` that remembers, as learning indexes the same texts for every fold and candidate. */
export function embeddingOnce(agent: AgentOptions): AgentOptions {
  const examples = agent.examples as ExampleOptions | undefined;
  if (!examples?.embed) return agent;
  const vectors = new Map<string, ArrayLike<number> | undefined>();
  async function embed(texts: string[]) {
    const fresh = texts.filter((text) => !vectors.get(text));
    const made = fresh.length ? await examples?.embed?.(fresh) : [];
    for (const [at, text] of fresh.entries()) vectors.set(text, made?.[at]);
    return texts.map((text) => vectors.get(text) ?? []);
  }
  return { ...agent, examples: { ...examples, embed } };
}
