// A rope is a list that is kept as a balanced tree of short arrays, and never changes. Cutting or joining ropes makes
// a new one that shares nearly all of its nodes with them. So a trace can keep the messages of every turn as a rope, in
// memory that grows with what each turn changed.

interface Leaf {
  readonly height: 0;
  readonly length: number;
  readonly ids: readonly number[];
}

/** The heights of `left` and `right` differ by at most one, which keeps every path short. */
interface Branch {
  readonly height: number;
  readonly length: number;
  readonly left: Rope;
  readonly right: Rope;
}

/** A list of numbers. */
export type Rope = Leaf | Branch;

const MAX_LEAF = 64;

export const EMPTY: Rope = ropeOf([]);

function branch(left: Rope, right: Rope): Branch {
  return { height: Math.max(left.height, right.height) + 1, length: left.length + right.length, left, right };
}

export function ropeOf(ids: readonly number[], start = 0, end = ids.length): Rope {
  if (end - start <= MAX_LEAF) return { height: 0, length: end - start, ids: ids.slice(start, end) };
  const middle = (start + end) >>> 1;
  return branch(ropeOf(ids, start, middle), ropeOf(ids, middle, end));
}

/** A branch over two ropes whose heights differ by at most two, rotated as in an AVL tree. */
function balanced(left: Rope, right: Rope): Rope {
  if (left.height > right.height + 1) {
    const { left: outer, right: inner } = left as Branch;
    if (outer.height >= inner.height) return branch(outer, branch(inner, right));
    return branch(branch(outer, (inner as Branch).left), branch((inner as Branch).right, right));
  }
  if (right.height > left.height + 1) {
    const { left: inner, right: outer } = right as Branch;
    if (outer.height >= inner.height) return branch(branch(left, inner), outer);
    return branch(branch(left, (inner as Branch).left), branch((inner as Branch).right, outer));
  }
  return branch(left, right);
}

export function join(left: Rope, right: Rope): Rope {
  if (left.length === 0) return right;
  if (right.length === 0) return left;
  if ("ids" in left && "ids" in right) {
    return left.length + right.length <= MAX_LEAF ? ropeOf(left.ids.concat(right.ids)) : branch(left, right);
  }
  // A leaf goes all the way down to its neighbour, so that a list which grows by a few items still has full leaves.
  if ("left" in left && ("ids" in right || left.height > right.height + 1)) {
    return balanced(left.left, join(left.right, right));
  }
  if ("left" in right && ("ids" in left || right.height > left.height + 1)) {
    return balanced(join(left, right.left), right.right);
  }
  return branch(left, right);
}

/** The items from `start` up to `end`. Either may lie outside the rope. */
export function cut(rope: Rope, start: number, end: number): Rope {
  if (start <= 0 && end >= rope.length) return rope;
  if (end <= 0 || start >= rope.length) return EMPTY;
  if ("ids" in rope) return ropeOf(rope.ids, Math.max(start, 0), Math.min(end, rope.length));
  const { left, right } = rope;
  return join(cut(left, start, end), cut(right, start - left.length, end - left.length));
}

/** Calls `visit` with each leaf's items, in order. */
export function forEachLeaf(rope: Rope, visit: (ids: readonly number[]) => void): void {
  if ("ids" in rope) return visit(rope.ids);
  forEachLeaf(rope.left, visit);
  forEachLeaf(rope.right, visit);
}

/** How many items of the rope, from `start` on, equal those of `ids` from `at` on. */
export function matchLength(rope: Rope, start: number, ids: readonly number[], at: number): number {
  if ("ids" in rope) {
    const own = rope.ids;
    const most = Math.min(own.length - start, ids.length - at);
    let count = 0;
    while (count < most && own[start + count] === ids[at + count]) count++;
    return count;
  }
  const { left, right } = rope;
  if (start >= left.length) return matchLength(right, start - left.length, ids, at);
  const count = matchLength(left, start, ids, at);
  return start + count < left.length ? count : count + matchLength(right, 0, ids, at + count);
}
