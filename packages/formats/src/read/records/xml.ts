import type { Context, Document, Output } from '../draft.ts';
import { kindsInLabel } from '../kinds.ts';
import { checkLength } from '../limits.ts';
import { recordsFor } from './siblings.ts';
import { branch, scalar, Tree } from './tree.ts';

/** Reads XML up to its first error. An element is a record of its attributes, its children and its text, as `value`. */
export function xmlDocument(output: Output, context: Context): Document {
  const records = recordsFor(output, context);
  const tree = new Tree((root) => records.addDocument(root));
  // Files that were joined have several roots.
  const parser = new context.libraries!.SaxesParser({ fragment: true });
  let [line, start, pending] = [0, 0, 0];
  let text = '';
  let hasFailed = false;

  parser.on('opentagstart', () => (start = line));
  parser.on('opentag', ({ name, attributes }) => {
    const fields = Object.entries(attributes).map(([key, value]) => scalar('text', key, start, value));
    takeText();
    if (!hasFailed) tree.push(branch('element', name.slice(name.indexOf(':') + 1), start, fields));
  });
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('closetag', () => {
    const element = tree.open.at(-1);
    if (element === undefined) return;
    // An empty `<diagonal/>` may switch its rule on, or stand for no value.
    if (text === '' && element.items.length === 0 && kindsInLabel(element.name).length > 0) text = '?';
    if (element.items.length === 0) [element.kind, element.text, text] = ['text', text, ''];
    takeText();
    if (!hasFailed) tree.pop();
  });
  parser.on('error', ({ message }) => fail(message));

  function fail(message: string): void {
    if (hasFailed) return;
    hasFailed = true;
    tree.abandon();
    records.fail(line, `XML: ${message.replace(/^\d+:\d+: |\.$/g, '')}; the rest is not read`);
  }

  function takeText(): void {
    if (/=\s?["'].*>/s.test(text.slice(0, 999))) fail('a tag has lost its "<"');
    if (text.trim() !== '' && !hasFailed) tree.add(scalar('text', 'value', line, text));
    [text, pending] = ['', 0];
  }

  return {
    take(piece, at, goesOn) {
      if (hasFailed) return;
      line = at;
      checkLength((pending += piece.length), 'a word or a string');
      // A fragment may have neither a declaration nor a document type.
      parser.write(piece.replace(/<\?xml\s[^<>]*>|<!DOCTYPE[^<>[]*>/gi, '') + (goesOn ? '' : '\n'));
    },
    end() {
      parser.close();
      takeText();
    },
  };
}
