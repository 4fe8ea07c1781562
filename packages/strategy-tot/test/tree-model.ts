import { textOf } from '@mull/core';
import { scriptedModel } from '@mull/testing';

export const promptOf = (request) => textOf(request.messages.at(-1).content);
const read = (prompt, label) => JSON.parse(new RegExp(`^${label}: (.*)`, 'm').exec(prompt)?.[1] ?? 'null');

/** Plays a tree given as `{ thought: { child: rating } }`, with '' as its root. A thought ending in ! is final. */
export function treeModel(tree, before = (_request): unknown => undefined) {
  return scriptedModel((request) => {
    const prompt = promptOf(request);
    const [path, options] = [read(prompt, 'Moves so far') ?? [], read(prompt, 'Options')];
    const children = tree[path.at(-1) ?? ''] ?? {};
    const ratings = () =>
      Object.fromEntries(Object.entries(options).map(([name, text]) => [name, children[`${text}`]]));
    const proposals = Object.keys(children).map((text) => ({ text, final: text.endsWith('!') }));
    if (options) return before(request) ?? JSON.stringify(ratings());
    if (prompt.includes('{"options"')) return before(request) ?? JSON.stringify({ options: proposals });
    return before(request) ?? `via ${read(textOf(request.messages.flatMap((m) => m.content)), 'Moves so far')}`;
  });
}

/** The states that the model was asked to expand, in order. */
export const expanded = (model) =>
  model.requests
    .map(promptOf)
    .filter((prompt) => prompt.includes('{"options"'))
    .map((prompt) => read(prompt, 'Moves so far')?.at(-1) ?? '');
