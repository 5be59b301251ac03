import { Parser } from 'htmlparser2';
import { type Document, Markup } from '../read/nested/markup.ts';
import type { Tree } from '../read/nested/tree.ts';

/** Reads a whole page of HTML, which may leave its tags open, and have scripts and any entities. */
export function htmlDocument(tree: Tree): Document {
  const markup = new Markup(tree, true);
  let at = 0;
  const parser = new Parser({
    onopentag: (name, attributes) => markup.open(name, attributes, at),
    ontext: (text) => markup.addText(text, at),
    onclosetag: (name) => markup.close(name),
  });
  return {
    take(text, line, goesOn) {
      at = line;
      parser.write(goesOn ? text : `${text}\n`);
      return true;
    },
    end() {
      parser.end();
      markup.end();
    },
  };
}
