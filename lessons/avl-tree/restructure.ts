// AVL insertion with no rotations and no stored heights, to judge an answer by.
type Shape = readonly [left: Shape, key: number, right: Shape] | undefined;

const levelsOf = (shape: Shape): number => (shape ? 1 + Math.max(levelsOf(shape[0]), levelsOf(shape[2])) : 0);

/** The first nodes on the way to a key, and the subtrees that hang from them, from left to right. */
function opened(shape: Shape, key: number, count: number): (Shape | number)[] {
  if (!shape || count === 0) return [shape];
  const side = key < shape[1] ? 0 : 2;
  return shape.toSpliced(side, 1, ...opened(shape[side], key, count - 1));
}

function withKey(shape: Shape, key: number): Shape {
  const [left, own = key, right] = shape ?? [];
  const grown: Shape = [key < own ? withKey(left, key) : left, own, key > own ? withKey(right, key) : right];
  if (Math.abs(levelsOf(grown[0]) - levelsOf(grown[2])) < 2) return grown;
  const parts = opened(grown, key, 3);
  return [parts.slice(0, 3), parts[3], parts.slice(4)] as unknown as Shape;
}

export const heightsFor = (keys: readonly number[]): number[] =>
  keys.map((_, last) => levelsOf(keys.slice(0, last + 1).reduce<Shape>(withKey, undefined)));
