import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layOut, NODE } from './layout';

const IDS = ['constructor', '__proto__', '', '0', 'a b', 'x', 'y', 'z'];

function expectSound(shape) {
  const { places, edges, width, height } = layOut(shape);
  const boxes = shape.map(([id]) => places.get(id));
  expect(
    boxes.filter(({ x, y }) => !(x >= 0 && y >= 0 && x + NODE.width <= width && y + NODE.height <= height)),
  ).toEqual([]);
  const overlap = (a, b) => a !== b && Math.abs(a.x - b.x) < NODE.width && Math.abs(a.y - b.y) < NODE.height;
  expect(boxes.filter((a) => boxes.some((b) => overlap(a, b)))).toEqual([]);
  expect(edges.filter(({ path }) => !/NaN|undefined/.test(path))).toHaveLength(shape.flatMap(([, up]) => up).length);
}

test('any graph, with cycles, loops and awkward ids, has every edge drawn and no node on another', () => {
  const parents = fc.array(fc.uniqueArray(fc.constantFrom(...IDS), { maxLength: 3 }), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(parents, (lists) => expectSound(IDS.map((id, at) => [id, lists[at]]))),
    { seed: 1, numRuns: 150 },
  );
});

test('so does a large one that is all cycles', () => {
  expectSound(Array.from({ length: 600 }, (_, at) => [`${at}`, [`${(at + 1) % 600}`, `${(at + 7) % 600}`]]));
});
