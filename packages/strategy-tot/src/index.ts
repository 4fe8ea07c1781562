export { drawTree } from './draw-tree.js';
export type { ThoughtState, TreeOfThoughtsOptions, Verdict } from './options.js';
export { treeOfThoughts } from './tree-of-thoughts.js';
