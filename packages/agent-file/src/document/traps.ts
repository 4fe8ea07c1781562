import { type Document, isScalar, type Node, visit } from 'yaml';

export interface Trap {
  severity: 'error' | 'warning';
  node: Node;
  message: string;
}

/** Places where YAML is valid, but does not say what its author typed. */
export function findTraps(document: Document, text: string): Trap[] {
  const traps: Trap[] = [];
  visit(document, {
    Scalar(_, node) {
      if (node.type !== 'PLAIN' || !node.range) return;
      const { value, source = '' } = node;
      // A comment that is meant as one has a space after its mark, and a word after that.
      const [lost] = /^[ \t]*#(?:\S| \d).*/.exec(text.slice(node.range[1], node.range[1] + 40)) ?? [];
      if (lost && (value === null || (typeof value === 'string' && value.includes(' ')))) {
        const message = `YAML reads "${lost.trim()}" as a comment: put the text in quotes, or a space after the #.`;
        traps.push({ severity: 'warning', node, message });
      }
      if (/^-?\d{16,}$/.test(source) && `${value}` !== source) {
        traps.push({ severity: 'warning', node, message: `${source} is too long for a number: put it in quotes.` });
      }
    },
    Map(_, { flow, items }) {
      for (const { key, value } of flow ? items : []) {
        if (value !== null || !isScalar(key) || !key.range) continue;
        const [number] = /[\d.]+,$/.exec(text.slice(Math.max(0, key.range[0] - 20), key.range[0])) ?? [];
        const message = number
          ? `The comma in ${number}${key.source} ends the value: write a number as 10000 or 0.15.`
          : `Between braces a comma ends a value, so "${key.source}" is lost: put the whole text in quotes.`;
        traps.push({ severity: number ? 'error' : 'warning', node: key, message });
      }
    },
  });
  return traps;
}
