import type { Node, Program } from './compile.js';
import { titleOf } from './progress.js';

const SHAPES: Record<Node['kind'], [string, string]> = {
  tool: ['[', ']'],
  run: ['[', ']'],
  prompt: ['(', ')'],
  agent: ['[[', ']]'],
  strategy: ['[[', ']]'],
  branch: ['{', '}'],
};

/** Whatever could be read as Mermaid, Markdown or HTML becomes an entity. */
const quote = (text: string) =>
  `"${text.replace(/\s+/g, ' ').replace(/[^\p{L}\p{N} .,:_()-]/gu, (mark) => `#${mark.codePointAt(0)};`)}"`;

/** Nodes are numbered, as an author's id may be one of Mermaid's own words. */
export function toMermaid({ nodes }: Program): string {
  const key = (node?: Node) => (node ? `n${nodes.indexOf(node)}` : 'finish');
  const boxes = nodes.map((node) => key(node) + SHAPES[node.kind].join(quote(titleOf(node))));
  const arrows = nodes.flatMap((node) => {
    if (!node.edges.length) return `${key(node)} --> finish`;
    return node.edges.map(({ to, label = '', maxIterations }) => {
      const condition = label.replace(/^\s*\{\{([^{}]*)\}\}\s*$/, '$1').trim();
      const text = [condition, maxIterations > 1 && `at most ${maxIterations}`].filter(Boolean).join(', ');
      return `${key(node)} -->${text && `|${quote(text)}|`} ${key(to)}`;
    });
  });
  const finish = arrows.some((arrow) => arrow.endsWith('finish')) ? ['finish(["end"])'] : [];
  return ['flowchart TD', 'begin(["start"])', ...boxes, ...finish, 'begin --> n0', ...arrows].join('\n  ');
}
