// The workspace's packages do not exist in an install, so the declarations must import each other by relative paths.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { posix } from 'node:path';

const TYPES = 'dist/types';

for (const found of readdirSync(TYPES, { recursive: true }).filter((name) => name.endsWith('.d.ts'))) {
  const file = found.replaceAll('\\', '/');
  const linked = readFileSync(`${TYPES}/${file}`, 'utf8').replace(
    /(?<=(?:from |import ?\(?)['"])@deduce\/(\w+)([\w/]*)/g,
    (_, name, entry) => {
      const { exports } = JSON.parse(readFileSync(`../${name}/package.json`, 'utf8'));
      return `./${posix.relative(posix.dirname(file), posix.join(name, exports[`.${entry}`]))}`;
    },
  );
  writeFileSync(`${TYPES}/${file}`, linked);
}
