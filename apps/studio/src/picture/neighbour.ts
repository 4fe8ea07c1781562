import type { Layout } from './layout';

/** Where an arrow key leads: along an edge sideways, the winning one first, or to the next node in the column. */
export function neighbour({ places, edges }: Layout, winners: Set<string>, id: string, key: string) {
  const here = places.get(id);
  if (!here) return undefined;
  const sign = key === 'ArrowDown' || key === 'ArrowRight' ? 1 : -1;
  if (key === 'ArrowUp' || key === 'ArrowDown') {
    const column = [...places].filter(([, { x, y }]) => x === here.x && (y - here.y) * sign > 0);
    return column.sort(([, a], [, b]) => (a.y - b.y) * sign)[0]?.[0];
  }
  const linked = edges
    .flatMap(({ from, to }) => (from === id ? [to] : to === id ? [from] : []))
    .filter((other) => ((places.get(other)?.x ?? 0) - here.x) * sign > 0);
  return linked.find((other) => winners.has(other)) ?? linked[0];
}
