import { computed, type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { onChange } from './local.ts';
import { readRecord, writeRecord } from './record.ts';

/** A kept record's own fields. `imported` names those that came from a backup, until the player next changes any. */
export const fieldsSchema: v.GenericSchema<unknown, Record<string, unknown>> = v.pipe(
  v.record(v.string(), v.unknown()),
  v.transform(({ version: _version, imported: _imported, ...fields }) => fields),
);

export interface Kept<T> {
  current: ReadonlySignal<T>;
  change: (changes: Partial<T>) => void;
}

/**
 * A small record that outlives a reload, follows other tabs and is in the backup. `schema` must accept `{}`.
 * Only the fields that were changed are stored, and an import adds the fields that are missing. So give each thing that
 * accumulates (a drill, a run) a field of its own.
 */
export function kept<T extends object>(key: string, schema: v.GenericSchema<unknown, T>): Kept<T> {
  const fields = v.pipe(
    fieldsSchema,
    v.check((stored) => v.is(schema, stored)),
  );
  const changed = signal<object | undefined>(readRecord(key, fields));
  onChange((written) => {
    if (written === key) changed.value = readRecord(key, fields);
  });
  return {
    current: computed(() => v.parse(schema, changed.value ?? {})),
    change(changes: Partial<T>): void {
      changed.value = { ...changed.peek(), ...changes };
      writeRecord(key, changed.peek() ?? {});
    },
  };
}
