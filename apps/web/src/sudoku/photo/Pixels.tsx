import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Shows a picture that is in memory. */
export function Pixels({ image, label }: { image: ImageData; label: string }): JSX.Element {
  const ref = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => ref.current?.getContext('2d')?.putImageData(image, 0, 0), [image]);
  return <canvas ref={ref} role="img" aria-label={label} width={image.width} height={image.height} />;
}
