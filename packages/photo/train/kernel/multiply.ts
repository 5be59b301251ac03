// AssemblyScript. Nearly all of the training's time is spent here.

/**
 * Adds A times B to C, which are matrices of f32 at these addresses. `rows` is even, and `columns` a multiple of 16.
 * A is read by its two steps, in bytes, so it can stand for its own transpose.
 */
export function multiply(
  c: usize,
  a: usize,
  b: usize,
  rows: i32,
  columns: i32,
  depth: i32,
  rowStep: i32,
  depthStep: i32,
): void {
  const width = columns * 4;
  for (let row = 0; row < rows; row += 2) {
    for (let offset = 0; offset < width; offset += 64) {
      const upper = c + row * width + offset;
      const lower = upper + width;
      let u0 = v128.load(upper),
        u1 = v128.load(upper, 16),
        u2 = v128.load(upper, 32),
        u3 = v128.load(upper, 48);
      let l0 = v128.load(lower),
        l1 = v128.load(lower, 16),
        l2 = v128.load(lower, 32),
        l3 = v128.load(lower, 48);
      let left = a + row * rowStep;
      let right = b + offset;
      for (let step = 0; step < depth; step++) {
        const u = v128.load32_splat(left);
        const l = v128.load32_splat(left + rowStep);
        const b0 = v128.load(right),
          b1 = v128.load(right, 16),
          b2 = v128.load(right, 32),
          b3 = v128.load(right, 48);
        u0 = f32x4.add(u0, f32x4.mul(u, b0));
        u1 = f32x4.add(u1, f32x4.mul(u, b1));
        u2 = f32x4.add(u2, f32x4.mul(u, b2));
        u3 = f32x4.add(u3, f32x4.mul(u, b3));
        l0 = f32x4.add(l0, f32x4.mul(l, b0));
        l1 = f32x4.add(l1, f32x4.mul(l, b1));
        l2 = f32x4.add(l2, f32x4.mul(l, b2));
        l3 = f32x4.add(l3, f32x4.mul(l, b3));
        left += depthStep;
        right += width;
      }
      v128.store(upper, u0);
      v128.store(upper, u1, 16);
      v128.store(upper, u2, 32);
      v128.store(upper, u3, 48);
      v128.store(lower, l0);
      v128.store(lower, l1, 16);
      v128.store(lower, l2, 32);
      v128.store(lower, l3, 48);
    }
  }
}
