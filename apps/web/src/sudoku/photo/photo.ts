import type { Result } from '@deduce/core';
import type { Point } from '@deduce/core/sudoku';
import { signal } from '@preact/signals';
import { wrap } from 'comlink';
import { navigate } from '../../frame/route.ts';
import type { Photo, ReadPhoto } from './worker.ts';

/** The picture on the page. It lives only here, and only until the page is left. */
export const photo = signal<Photo & { file: Blob }>();

/** The worker, while it reads. Each picture has a new one, which gives its memory back by ending. */
export const reader = signal<Worker>();

function stopReading(): void {
  reader.peek()?.terminate();
  reader.value = undefined;
}

export function forgetPhoto(): void {
  stopReading();
  photo.value = undefined;
}

/** Reads a picture, or the part of it within some corners, and shows the result. Gives the reason if it cannot. */
export async function openPhoto(name: string, file: Blob, corners?: readonly Point[]): Promise<string | undefined> {
  stopReading();
  const worker = (reader.value = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
  const result = await new Promise<Result<Photo>>((resolve, reject) => {
    worker.addEventListener('error', () => reject(new Error('the picture’s reader did not start.')));
    wrap<ReadPhoto>(worker)(file, corners).then(resolve, reject);
  }).finally(stopReading);
  if (!result.ok) return `${name} was not opened: ${result.error}.`;
  photo.value = { ...result.value, file };
  navigate('#/sudoku/photo');
  return undefined;
}
