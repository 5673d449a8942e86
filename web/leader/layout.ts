/** Where each replica is drawn, in a square from −100 to 100. */
import { hierarchy, tree as tidyTree } from 'd3-hierarchy';
import type { Tree } from '../../workers/quorum/tree.ts';

export interface Layout {
  /** By replica id. */
  places: [x: number, y: number][];
  radius: number;
}

const REACH = 91;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

const polar = (angle: number, distance: number): [number, number] => [
  distance * Math.sin(angle),
  -distance * Math.cos(angle),
];

export function layOut(tree: Tree): Layout {
  return tree.fanout >= tree.n - 1 ? star(tree.n) : branches(tree);
}

/** One ring while it has room, and then a sunflower. */
function star(n: number): Layout {
  const ring = n <= 64;
  const place = (id: number) =>
    ring
      ? polar((2 * Math.PI * (id - 1)) / (n - 1), REACH)
      : polar(id * GOLDEN_ANGLE, REACH * Math.sqrt(0.1 + (0.9 * id) / n));
  const places = Array.from({ length: n }, (_, id) => (id === 0 ? polar(0, 0) : place(id)));
  return { places, radius: ring ? Math.min(7, 220 / n) : 50 / Math.sqrt(n) };
}

/** Top down while the leaves have room, and then around the root. */
function branches(tree: Tree): Layout {
  const root = tidyTree<number>().separation(() => 1)(hierarchy(0, (id) => tree.children(id)));
  const leaves = root.leaves().length;
  const radial = leaves > 16;
  const places: Layout['places'] = [];
  for (const { data: id, x, y } of root) {
    places[id] = radial ? polar(2 * Math.PI * x, REACH * y) : [(2 * x - 1) * 98, (2 * y - 1) * 68];
  }
  return { places, radius: Math.max(0.9, Math.min(7, (radial ? 220 : 80) / leaves)) };
}
