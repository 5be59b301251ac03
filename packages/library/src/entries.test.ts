import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');
const entries = readdirSync(import.meta.dirname, { recursive: true }).filter((file) => /(?<!\.test)\.ts$/.test(file));

test.each(entries)('%s exports only what its page describes', (file) => {
  const page = read(file === 'index.ts' ? '../../../docs/library.md' : `../../${/^\w+/.exec(file)[0]}/README.md`);
  const shown = new Set(
    page
      .match(/```[^]*?```|`[^`]*`/g)
      .join()
      .match(/\w+/g),
  );
  const source = read(file);
  const names = Array.from(source.matchAll(/export (?:type )?{([^}]*)}/g), ([, list]) =>
    list.match(/\w+(?=\s*(,|$))/g),
  );
  expect(source).not.toContain('export *');
  expect(names.flat().filter((name) => !shown.has(name))).toEqual([]);
});
