// What the other fields of a record say of its puzzle's rules.
import { quoted } from '../../printable.ts';
import {
  type Kind,
  kindsInField,
  kindsInHeading,
  kindsInLabel,
  listsCells,
  statesRule,
  unreadRules,
} from '../kinds.ts';
import { ASIDE_NAME, MAP_NAME, REMARK_NAME, SIZE_NAME } from '../names.ts';
import { isList, isProse, isScalar, leavesOf, type Node } from './tree.ts';

const CELL_NAME = /r\d{1,2}c\d|\b[a-i][1-9][ ,-]{1,2}[a-i][1-9]\b/i;
/** The cells that an app reveals, and the pattern of the givens, which may be "diagonal". */
const NO_RULE_NAME = /^(?:hints|symmetry|pattern)$/i;

/** Whether a value is a list or a map of numbers or cells, or a string that holds one. */
function isData(node: Node): boolean {
  const { name, text, items } = node;
  if (isScalar(node)) {
    const isListed =
      /^\s*[[{].*\d|^\S{81}$/s.test(text) || ((CELL_NAME.test(text) || listsCells(text)) && !isProse(node));
    if (MAP_NAME.test(name) && /^[\dA-Z ,]{9,}$/.test(text)) return true;
    return (isListed && !/^\w+:\/\//.test(text)) || (CELL_NAME.test(name) && text !== '');
  }
  const numbers = leavesOf(node, 50).filter((leaf) => /^(?:\d+|[a-i][1-9])$/i.test(leaf)).length;
  // A map from letters or numbers is a list too, and so are elements of one name.
  const isKeyed = items.length > 2 && items.every((item) => /^\w\d?$/.test(item.name) || item.name === items[0].name);
  return (isList(node) || isKeyed) && numbers >= (name === '' ? 4 : SIZE_NAME.test(name) ? 3 : 1);
}

/** What a field says of the rules. Data that `isBeside` one grid, and not a whole list of them, may state some. */
export function kindsIn(node: Node, isBeside: boolean): Kind[] {
  const { name, text, items } = node;
  // `notes` are a player's candidates, unless they are words.
  if (NO_RULE_NAME.test(name) || (ASIDE_NAME.test(name) && !/^notes\W*\p{L}/iu.test(name + text))) return [];
  const stated = name === '' ? [] : kindsInField(name, isScalar(node) ? text : leavesOf(node, 50).join(' '));
  if (stated.length > 0) return stated;
  const unread = (): Kind[] => [unreadRules(name === '' ? 'a value beside it' : `the field ${quoted(name)}`)];
  if (isData(node)) return isBeside ? unread() : [];
  if (statesRule(text)) return unread();
  if (/sudoku/i.test(text) && /^(?:name|title|label)$/i.test(name)) return kindsInHeading(text);
  if (text.length > 3 && REMARK_NAME.test(name)) return kindsInLabel(text);
  return items.slice(0, 50).flatMap((item) => kindsIn(item, isBeside));
}

/** A map may be one of several rules in a list, of which the others still count. */
export function withoutMaps(node: Node): Node {
  return { ...node, items: MAP_NAME.test(node.name) ? [] : node.items.map(withoutMaps) };
}
