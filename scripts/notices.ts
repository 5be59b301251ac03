import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';

/** Licences that allow bundling into an MIT program, as long as their notices go along. */
const PERMISSIVE = new Set(['0BSD', 'Apache-2.0', 'BSD-2-Clause', 'BSD-3-Clause', 'ISC', 'MIT', 'OFL-1.1', 'Zlib']);
const PACKAGE_FOLDER = /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//;

interface Manifest {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
}

/** A few packages name their licence without shipping it. These are its terms, less the copyright line. */
const STANDARD_TERMS: Record<string, string | undefined> = {
  MIT: read(new URL('../LICENSE', import.meta.url)).replace(/^[^]*?(?=Permission is hereby)/, ''),
  ISC: `Permission to use, copy, modify, and/or distribute this software for any purpose with or without fee is hereby
granted, provided that the above copyright notice and this permission notice appear in all copies.

THE SOFTWARE IS PROVIDED "AS IS" AND THE AUTHOR DISCLAIMS ALL WARRANTIES WITH REGARD TO THIS SOFTWARE INCLUDING ALL
IMPLIED WARRANTIES OF MERCHANTABILITY AND FITNESS. IN NO EVENT SHALL THE AUTHOR BE LIABLE FOR ANY SPECIAL, DIRECT,
INDIRECT, OR CONSEQUENTIAL DAMAGES OR ANY DAMAGES WHATSOEVER RESULTING FROM LOSS OF USE, DATA OR PROFITS, WHETHER IN AN
ACTION OF CONTRACT, NEGLIGENCE OR OTHER TORTIOUS ACTION, ARISING OUT OF OR IN CONNECTION WITH THE USE OR PERFORMANCE OF
THIS SOFTWARE.`,
};

function noticeOf(folder: string): string {
  const { name, version, license = 'no licence', author }: Manifest = JSON.parse(read(join(folder, 'package.json')));
  const licences = license.replace(/[()]/g, '').split(' AND ');
  if (!licences.every((licence) => PERMISSIVE.has(licence))) {
    throw new Error(`${name} is under ${license}, which scripts/notices.ts does not allow in a bundle.`);
  }
  // A WebAssembly build of another project keeps that project's licence in `codec/`.
  const codec = existsSync(join(folder, 'codec'))
    ? readdirSync(join(folder, 'codec')).map((file) => `codec/${file}`)
    : [];
  const texts = [...readdirSync(folder), ...codec]
    .filter((file) => /^(codec\/)?(licen[cs]e|copying|notice|copyrightnotice)/i.test(file))
    .map((file) => read(join(folder, file)));
  if (texts.length === 0) {
    const terms = STANDARD_TERMS[license];
    if (terms === undefined || author === undefined) throw new Error(`${name} ships no licence text.`);
    texts.push(`Copyright (c) ${typeof author === 'string' ? author : author.name}`, terms);
  }
  return [`${name} ${version} (${license})`, ...texts].join('\n\n');
}

function read(path: string | URL): string {
  return readFileSync(path, 'utf8').trim();
}

/**
 * A Vite plugin that writes LICENSES.txt: our licence, and that of every package with code in the bundle or in its
 * workers. A licence that is not known to allow this fails the build.
 * @param otherFolders packages that reach the output by another way than the bundler
 */
export function notices(otherFolders: string[] = []): Plugin {
  const folders = new Set(otherFolders);
  const renderChunk: Plugin['renderChunk'] = (_code, { moduleIds }) => {
    for (const id of moduleIds) {
      const folder = PACKAGE_FOLDER.exec(id)?.[1];
      if (folder !== undefined) folders.add(folder);
    }
  };
  return {
    name: 'notices',
    apply: 'build',
    config: () => ({ worker: { plugins: () => [{ name: 'worker-notices', renderChunk }] } }),
    renderChunk,
    generateBundle() {
      const own = `Deduce\n\n${read(new URL('../LICENSE', import.meta.url))}`;
      const source = [own, ...[...folders].map(noticeOf).sort()].join(`\n\n${'-'.repeat(80)}\n\n`);
      this.emitFile({ type: 'asset', fileName: 'LICENSES.txt', source: `${source}\n` });
    },
  };
}
