import { CLASSIC_GEOMETRY, Geometry } from './geometry.ts';
import { kindOf } from './rules/table.ts';
import { Square } from './square.ts';
import type { Variant } from './variant.ts';

const known = new WeakMap<Variant, Geometry>();

/** The geometry of a variant that `faultOf` accepts, or the classic one. It is worked out once for each object. */
export function geometryOf(variant: Variant | undefined): Geometry {
  if (variant === undefined) return CLASSIC_GEOMETRY;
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
