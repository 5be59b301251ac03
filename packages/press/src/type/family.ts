import type { Face, PlacedGlyph, Shaped } from './face.ts';

/** A letter and its accents. */
const CHARACTER = /\P{M}\p{M}*|\p{M}+/gu;
/** Shaping is slow, so it is done once for each word. Numbers are endless, and go digit by digit. */
const PIECE = /[^\d ]+|./gu;

const BRACKETS = '()[]{}<>«»';
const LEFTWARD = String.raw`[\p{sc=Arabic}\p{sc=Hebrew}]`;
const STARTS_LEFTWARD = new RegExp(String.raw`^\P{L}*${LEFTWARD}`, 'u');
const HAS_LEFTWARD = new RegExp(LEFTWARD, 'u');
const RIGHTWARD = String.raw`(?!${LEFTWARD})[\p{L}\p{N}]`;
/** Words that run one way, with the spaces and stops between them; or any other character. */
const SPAN = new RegExp(
  [LEFTWARD, RIGHTWARD].map((letter) => String.raw`${letter}(?:[^\p{L}\p{N}]*${letter}|\p{M})*|`).join('') + '.',
  'gu',
);

/** Text as it is set: composed, with one space for any run of spaces and control characters. */
export function tidied(text: string): string {
  return text
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

export function charactersOf(text: string): string[] {
  return text.match(CHARACTER) ?? [];
}

function mirrored(span: string): string {
  const at = span.length === 1 ? BRACKETS.indexOf(span) : -1;
  return at < 0 ? span : BRACKETS[at % 2 === 0 ? at + 1 : at - 1];
}

/** The parts of a text, from left to right. Shaping turns round those that are read leftward. */
function piecesOf(text: string): string[] {
  if (!HAS_LEFTWARD.test(text)) return text.match(PIECE) ?? [];
  const spans = text.match(SPAN) ?? [];
  return STARTS_LEFTWARD.test(text) ? spans.toReversed().map(mirrored) : spans;
}

function joined(parts: readonly Shaped[]): Shaped {
  if (parts.length === 1) return parts[0];
  const glyphs: PlacedGlyph[] = [];
  let width = 0;
  for (const part of parts) {
    for (const { font, glyph, x, y, advance } of part.glyphs) glyphs.push({ font, glyph, x: width + x, y, advance });
    width += part.width;
  }
  return { glyphs, width };
}

/** What was shaped lately. It starts afresh when it is full. */
class ShapeCache {
  private shaped = new Map<string, Shaped>();
  private readonly room: number;

  constructor(room: number) {
    this.room = room;
  }

  recall(text: string, shape: () => Shaped): Shaped {
    let shaped = this.shaped.get(text);
    if (shaped === undefined) {
      // A map that is cleared keeps all that it holds later from being collected young.
      if (this.shaped.size === this.room) this.shaped = new Map();
      this.shaped.set(text, (shaped = shape()));
    }
    return shaped;
  }
}

/** Faces in order of preference. Each character is set in the first that has it, and is left out if none does. */
export class Family {
  private readonly faces: readonly Face[];
  private readonly texts = new ShapeCache(200);
  private readonly pieces = new ShapeCache(5000);

  constructor(faces: readonly Face[]) {
    this.faces = faces;
  }

  /** The characters of a text that no face has, each once. */
  lacks(text: string): string[] {
    return [...new Set(charactersOf(tidied(text)))].filter((character) => this.faceFor(character) === undefined);
  }

  shape(text: string): Shaped {
    return this.texts.recall(text, () => joined(piecesOf(tidied(text)).map((piece) => this.shapePiece(piece))));
  }

  private faceFor(text: string): Face | undefined {
    return this.faces.find((face) => face.has(text));
  }

  private shapePiece(piece: string): Shaped {
    return this.pieces.recall(
      piece,
      () =>
        this.faceFor(piece)?.shape(piece) ??
        joined(charactersOf(piece).flatMap((character) => this.faceFor(character)?.shape(character) ?? [])),
    );
  }
}
