import { basename, dirname } from 'node:path';
import ts from 'typescript';
import { type Surface, targetOf } from './exports.ts';

const PRINTER = ts.createPrinter({ removeComments: true });

function textOf(node: ts.Node): string {
  const text = PRINTER.printNode(ts.EmitHint.Unspecified, node, node.getSourceFile());
  return text
    .replace(/import\(.*?\)\./g, '')
    .replace(/\s+/g, ' ')
    .replaceAll('"', "'");
}

function membersOf(type: ts.TypeNode): readonly ts.TypeNode[] {
  if (ts.isParenthesizedTypeNode(type)) return membersOf(type.type);
  return ts.isUnionTypeNode(type) ? type.types.flatMap(membersOf) : [type];
}

/** What tells one object of a union from the others, such as `{status: 'unique'}`. */
function tagOf({ members }: ts.TypeLiteralNode): string {
  const tag = members.filter(ts.isPropertySignature).find(({ type }) => type && ts.isLiteralTypeNode(type));
  return tag === undefined ? '' : `{${textOf(tag.name)}: ${textOf(tag.type!)}}`;
}

/** Takes declarations apart into lines, such that growing adds lines and any other change takes one away. */
class Promises {
  readonly lines = new Set<string>();
  private readonly checker: ts.TypeChecker;

  constructor(checker: ts.TypeChecker) {
    this.checker = checker;
  }

  declaration(path: string, node: ts.Node): void {
    if (ts.isInterfaceDeclaration(node) || ts.isClassDeclaration(node)) {
      for (const base of node.heritageClauses?.flatMap(({ types }) => types) ?? []) {
        this.lines.add(`${path} extends ${this.outline(path, base)}`);
      }
      this.members(path, node.members);
    } else if (ts.isTypeAliasDeclaration(node)) {
      this.choices(path, node.type);
    } else if (ts.isFunctionLike(node)) {
      this.call(path, node);
    } else if (ts.isVariableDeclaration(node) || ts.isPropertySignature(node) || ts.isPropertyDeclaration(node)) {
      if (node.type !== undefined) this.exactly(path, node.type);
      // A constant's value is no part of its signature, only its kind.
      else if (!ts.isPropertySignature(node)) this.lines.add(`${path}: ${ts.SyntaxKind[node.initializer!.kind]}`);
    }
  }

  private members(path: string, members: readonly (ts.TypeElement | ts.ClassElement)[]): void {
    for (const member of members) {
      const flags = ts.getCombinedModifierFlags(member);
      if (flags & ts.ModifierFlags.Private || (member.name && ts.isPrivateIdentifier(member.name))) continue;
      const name = member.name ? textOf(member.name) : ts.isConstructorDeclaration(member) ? 'constructor' : '*';
      const isOptional = 'questionToken' in member && member.questionToken !== undefined;
      this.declaration(`${path}${flags & ts.ModifierFlags.Static ? '::' : '.'}${name}${isOptional ? '?' : ''}`, member);
    }
  }

  private call(path: string, { parameters, type }: ts.SignatureDeclaration): void {
    const needed = parameters.filter(({ questionToken, dotDotDotToken }) => !questionToken && !dotDotDotToken).length;
    for (let count = needed; count <= parameters.length; count++) this.lines.add(`${path} takes ${count}`);
    parameters.forEach((parameter, index) => {
      this.choices(`${path}(${parameter.dotDotDotToken ? '...' : ''}${index + 1})`, parameter.type!);
    });
    if (type !== undefined) this.exactly(`${path}()`, type);
  }

  /** A parameter or a named union may gain a member. */
  private choices(path: string, type: ts.TypeNode): void {
    for (const member of membersOf(type)) this.exactly(path, member);
  }

  /** A result or a field may gain only another word. */
  private exactly(path: string, type: ts.TypeNode): void {
    const outline = this.outline(path, type);
    if (!['{}', 'function', 'word'].includes(outline)) this.lines.add(`${path}: ${outline}`);
  }

  /** The compiler writes a function in an object either in place or as `typeof name`. */
  private signaturesOf(node: ts.Node): ts.SignatureDeclaration[] {
    if (ts.isFunctionTypeNode(node)) return [node];
    const name = ts.isTypeQueryNode(node) ? node.exprName : ts.isImportTypeNode(node) ? node.qualifier : undefined;
    const symbol = name && this.checker.getSymbolAtLocation(name);
    return (symbol && targetOf(symbol, this.checker).declarations?.filter(ts.isFunctionDeclaration)) ?? [];
  }

  /** A type's text, less the objects, functions and words in it, which get lines of their own. */
  private outline(path: string, node: ts.Node): string {
    if (ts.isTypeLiteralNode(node)) {
      this.members(ts.isUnionTypeNode(node.parent) ? path + tagOf(node) : path, node.members);
      return '{}';
    }
    const signatures = this.signaturesOf(node);
    if (signatures.length > 0) {
      for (const signature of signatures) this.call(path, signature);
      return 'function';
    }
    if (ts.isLiteralTypeNode(node) && ts.isStringLiteral(node.literal)) {
      this.lines.add(`${path}: ${textOf(node)}`);
      return 'word';
    }
    if (ts.isTupleTypeNode(node) && node.elements.every(ts.isLiteralTypeNode)) {
      return `[${[...new Set(node.elements.map((element) => this.outline(path, element)))].join(', ')}]`;
    }
    if (ts.isUnionTypeNode(node)) {
      return [...new Set(membersOf(node).map((member) => this.outline(path, member)))].sort().join(' | ');
    }
    let text = textOf(node);
    ts.forEachChild(node, (child) => {
      if (ts.isTypeNode(child)) text = text.replace(textOf(child), () => this.outline(path, child));
    });
    return text;
  }
}

/** The declarations that `node` names, other than its own type parameters. */
function namedIn(node: ts.Node, checker: ts.TypeChecker): ts.Symbol[] {
  const symbol = ts.isIdentifier(node) ? checker.getSymbolAtLocation(node) : undefined;
  const found = symbol === undefined ? [] : [targetOf(symbol, checker)];
  ts.forEachChild(node, (child) => void found.push(...namedIn(child, checker)));
  const { Interface, Class, TypeAlias, BlockScopedVariable, Function } = ts.SymbolFlags;
  return found.filter(({ flags }) => flags & (Interface | Class | TypeAlias | BlockScopedVariable | Function));
}

/** One line for each parameter, result, field and member of a union, in the exports and in every type that they name. */
export function listSignatures({ entries, checker }: Surface): string[] {
  const homes = entries
    .filter(({ file }) => basename(file) === 'index.d.ts')
    .sort((a, b) => b.file.length - a.file.length);
  const promises = new Promises(checker);
  const exported = entries.flatMap(({ exports }) => exports.map((symbol) => targetOf(symbol, checker)));
  const symbols = new Set(exported);
  for (const symbol of symbols) {
    for (const node of symbol.declarations ?? []) {
      const home = homes.find(({ file }) => node.getSourceFile().fileName.startsWith(`${dirname(file)}/`));
      if (home === undefined) continue;
      if (exported.includes(symbol) || !ts.isFunctionDeclaration(node))
        promises.declaration(`${home.name} ${symbol.name}`, node);
      for (const named of namedIn(node, checker)) symbols.add(named);
    }
  }
  return [...promises.lines].sort();
}
