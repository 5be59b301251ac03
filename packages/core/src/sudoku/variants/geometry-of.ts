import { Geometry } from './geometry.ts';
import { kindOf } from './rules/table.ts';
import { Square } from './square.ts';
import type { Variant } from './variant.ts';

const known = new WeakMap<Variant, Geometry>();

/** The geometry of a variant that `faultOf` accepts. It is worked out once for each object. */
export function geometryOf(variant: Variant): Geometry {
  let geometry = known.get(variant);
  if (geometry === undefined) {
    const square = new Square(variant.size);
    const conditions = variant.rules.flatMap((rule) =>
      kindOf(rule)
        .conditions(rule, square, variant.rules)
        .map((condition) => Object.assign(condition, { rule })),
    );
    geometry = new Geometry(variant, conditions);
    known.set(variant, geometry);
  }
  return geometry;
}
