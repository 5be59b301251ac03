/** A fenced block of a page. */
export interface Block {
  line: number;
  language: string;
  code: string;
  /** From a comment before the fence: `<!-- check: VERB ARGUMENT -->`. */
  directive?: { verb: string; argument: string };
}

/** A command of a `console` block, with the output shown under it. */
export interface Exchange {
  command: string;
  output: string;
}

const FENCE = /^(?: *<!-- check: (\S+) *(.*?) *-->\n+)?( *)(`{3,})(\w*).*\n([^]*?)^ *\4$/gm;

/** The fenced blocks of a page, in order. */
export function readBlocks(page: string): Block[] {
  return Array.from(page.matchAll(FENCE), ({ 1: verb, 2: argument, 3: indent, 5: language, 6: code, index }) => ({
    line: page.slice(0, index).split('\n').length,
    language,
    code: code.replace(new RegExp(`^${indent}`, 'gm'), ''),
    directive: verb === undefined ? undefined : { verb, argument },
  }));
}

/** The files that a page's links and pictures point to, relative to the page. */
export function readLinks(page: string): string[] {
  const prose = page.replace(FENCE, '').replace(/`[^`\n]*`/g, '');
  const targets = Array.from(prose.matchAll(/\]\(([^)\s#]*)[^)]*\)|\bsrc="([^"]+)"/g), (match) => match[1] ?? match[2]);
  return targets.filter((target) => target !== '' && !/^[a-z]+:/.test(target));
}

/** Splits a `console` block at its `$ ` prompts. A command goes on after a trailing `\` or `|`. */
export function readTranscript(code: string): Exchange[] {
  const [before, ...parts] = code.split(/^\$ /m);
  if (before.trim() !== '') throw new Error('a console block must start with a "$ " command');
  return parts.map((part) => {
    const command = /^(?:.*[\\|]\n)*.*/.exec(part)![0];
    return { command, output: part.slice(command.length + 1) };
  });
}

/** Whether `printed` is what a page shows. `...` stands for any text in a line or, alone on a line, for any lines. */
export function isShown(shown: string, printed: string): boolean {
  const tidy = (text: string): string => `${text.replace(/ +$/gm, '').replace(/^\n+|\n+$/g, '')}\n`;
  const pattern = tidy(shown).replace(/(.*)\n/g, (_match, line: string) => {
    if (line.trim() === '...') return '(?:.*\n)*';
    // Dots with more dots or digits after them are the blanks of a puzzle.
    const parts = line.split(/\.\.\.(?![.\d])/);
    return `${parts.map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('.*')}\n`;
  });
  return new RegExp(`^${pattern}$`).test(tidy(printed));
}
