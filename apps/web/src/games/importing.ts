import { counted, failure } from '@deduce/core';
import { signal } from '@preact/signals';
import { announce } from '../frame/messages.ts';
import { importBackup, type Imported } from '../storage/database/backup.ts';

/** What Your games says of the latest import. */
export const importNews = signal<{ text: string; isProblem?: boolean }>();

function report({ added, advanced, collections }: Imported): string {
  const also = collections > 0 ? ` and ${counted(collections, 'collection')}` : '';
  const further = advanced > 0 ? ` Brought ${counted(advanced, 'game')} up to date.` : '';
  return `Imported ${counted(added, 'new game')}${also}.${further}`;
}

export async function importFile(name: string, file: Blob): Promise<void> {
  importNews.value = { text: `Importing ${name}…` };
  const imported = await file
    .text()
    .then(importBackup)
    .catch((error: Error) => failure(error.message));
  if (imported.ok) announce((importNews.value = { text: report(imported.value) }).text);
  else importNews.value = { text: `${name} was not imported: ${imported.error}.`, isProblem: true };
}
