/** A tree laid out in id order, level by level, with replica 0 at the root. A star is one of fanout n − 1. */
export class Tree {
  constructor(
    readonly n: number,
    readonly fanout: number,
  ) {}

  parent(id: number): number | undefined {
    return id === 0 ? undefined : Math.floor((id - 1) / this.fanout);
  }

  children(id: number): number[] {
    const first = id * this.fanout + 1;
    return Array.from({ length: Math.min(this.fanout, this.n - first) }, (_, i) => first + i);
  }

  /** The ids at each depth below `root`, itself first. */
  levels(root = 0): number[][] {
    const levels = [];
    for (let level = [root]; level.length > 0; level = level.flatMap((id) => this.children(id))) levels.push(level);
    return levels;
  }

  subtree(root: number): number[] {
    return this.levels(root).flat();
  }

  /** Whether `id` is a replica in the subtree of `root`. */
  descends(id: number, root: number): boolean {
    let ancestor: number | undefined = id;
    while (ancestor !== undefined && ancestor > root) ancestor = this.parent(ancestor);
    return id < this.n && ancestor === root;
  }
}
