import { randomUUID } from 'node:crypto';
import {
  closeSync,
  fchmodSync,
  fsyncSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { UsageError } from '../../frame/exit.ts';
import { statsOf } from '../../frame/identity.ts';
import { codeOf } from '../../frame/output.ts';

export type Pieces = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

const drafts = new Set<string>();
let isListening = false;

/** An interrupt takes the unfinished file with it. Whoever writes one must let the event loop turn, or it waits. */
function tidyOnSignals(): void {
  if (isListening) return;
  isListening = true;
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.once(signal, () => {
      for (const draft of drafts) rmSync(draft, { force: true });
      process.kill(process.pid, signal);
    });
  }
}

/** Runs an action on a file, and names the file if the system refuses. */
export function attempt<T>(path: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw error instanceof UsageError ? error : new Error(`cannot write ${path}`, { cause: error });
  }
}

/** The file that a path leads to, even where a link's target has yet to be made. */
export function targetOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (lstatSync(path, { throwIfNoEntry: false }) === undefined) return path;
    if (codeOf(error) !== 'ENOENT') throw error;
    return targetOf(resolve(realpathSync.native(dirname(path)), readlinkSync(path)));
  }
}

/** The result of an action, or nothing if the folder or the mount forbids it. */
function unlessForbidden<T>(action: () => T): { value: T } | undefined {
  try {
    return { value: action() };
  } catch (error) {
    if (['EACCES', 'EPERM', 'EROFS', 'EBUSY'].includes(String(codeOf(error)))) return undefined;
    throw error;
  }
}

/**
 * Writes a new file and then gives it the name, so that a full disk or Ctrl+C leaves the old one whole. A file that is
 * mounted alone, or whose folder is not ours to change, can only be written in place, and is not begun until all is ready.
 * `check` may throw at the last moment, since the old file can change while the new one is made.
 */
export async function replace(path: string, pieces: Pieces, check: () => unknown): Promise<void> {
  const target = attempt(path, () => targetOf(path));
  const draft = join(dirname(target), `.deduce-${randomUUID()}.tmp`);
  tidyOnSignals();
  const descriptor = attempt(path, () => unlessForbidden(() => openSync(draft, 'wx')))?.value;
  if (descriptor === undefined) {
    const all: Uint8Array[] = [];
    for await (const piece of pieces) all.push(piece);
    check();
    return attempt(path, () => writeFileSync(target, Buffer.concat(all)));
  }
  drafts.add(draft);
  try {
    try {
      const old = statsOf(target);
      if (old !== undefined) attempt(path, () => unlessForbidden(() => fchmodSync(descriptor, Number(old.mode))));
      for await (const piece of pieces) attempt(path, () => writeFileSync(descriptor, piece));
      if (old !== undefined) attempt(path, () => fsyncSync(descriptor));
    } finally {
      attempt(path, () => closeSync(descriptor));
    }
    check();
    attempt(path, () => unlessForbidden(() => renameSync(draft, target)) ?? writeFileSync(target, readFileSync(draft)));
  } finally {
    drafts.delete(draft);
    rmSync(draft, { force: true });
  }
}
