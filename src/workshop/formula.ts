import { Environment, type ASTNode } from '@marcbachmann/cel-js';
import { refuse, unknownName } from '../engine/input/refusal.ts';

export type Kind = 'number' | 'truth' | 'text';
export type Value = number | boolean | string;

/** A name that a formula can use. */
export interface Term<Facts> {
  readonly kind: Kind;
  /** In English, with `{0}` and `{1}` for its arguments. */
  readonly words: string;
  /** It is called, with this many pieces of text. */
  readonly takes?: number;
  read(facts: Facts, first: string, second: string): Value;
}

/** One use of a name, with the text that it was given, or was compared with. */
export interface Use<T> {
  readonly name: string;
  readonly term: T;
  readonly given: readonly string[];
  readonly equals: string[];
}

export interface Formula<Facts, T = Term<Facts>> {
  readonly kind: Kind;
  readonly uses: readonly Use<T>[];
  readonly words: string;
  run(facts: Facts): Value;
}

/** What the evaluator is handed. Every name is read through it, so a formula reaches nothing else. */
class Reader {
  constructor(
    readonly uses: readonly Use<Term<unknown>>[],
    readonly facts: unknown,
  ) {}
}

const CEL_TYPES = { number: 'double', truth: 'bool', text: 'string' } as const;
const TYPE_WORDS: Record<string, string> = { double: 'a number', bool: 'true or false', string: 'text' };
const MOST_KEPT = 5000;

let environment: Environment | undefined;

function cel(): Environment {
  if (environment) return environment;
  environment = new Environment({ limits: { maxAstNodes: 2000, maxDepth: 60 } })
    .registerType('Reader', { ctor: Reader, fields: {} })
    .registerVariable('the', 'Reader')
    .registerFunction('over(double, double): double', (a: number, b: number) => (b ? Math.floor(a / b) : 0))
    .registerFunction('rest(double, double): double', (a: number, b: number) =>
      b ? a - b * Math.floor(a / b) : 0,
    )
    .registerFunction('min(double, double): double', (a: number, b: number) => Math.min(a, b))
    .registerFunction('max(double, double): double', (a: number, b: number) => Math.max(a, b));
  const read = ({ uses, facts }: Reader, at: number, first: string, second: string): Value | undefined =>
    uses[at]?.term.read(facts, first, second);
  for (const [kind, type] of Object.entries(CEL_TYPES))
    environment.registerFunction(`${kind}Of(Reader, double, string, string): ${type}`, read);
  return environment;
}

const OPERATORS: Record<string, string> = {
  '||': 'or',
  '&&': 'and',
  '==': 'is',
  '!=': 'is not',
  '<': 'is less than',
  '<=': 'is at most',
  '>': 'is more than',
  '>=': 'is at least',
  in: 'is one of',
  '+': '+',
  '-': '-',
  '*': '×',
  '/': '÷',
  '%': 'modulo',
};
const BINDING = [
  ['?:'],
  ['||'],
  ['&&'],
  ['==', '!=', '<', '<=', '>', '>=', 'in'],
  ['+', '-'],
  ['*', '/', '%'],
];

function binding({ op }: ASTNode): number {
  const level = BINDING.findIndex((ops) => ops.includes(op));
  return level < 0 ? BINDING.length : level;
}

function pathOf(node: ASTNode): string {
  if (node.op === 'id') return node.args;
  return node.op === '.'
    ? `${pathOf(node.args[0])}.${node.args[1]}`
    : refuse('Only a name can come before a dot.');
}

function textsIn(node: ASTNode): string[] {
  if (node.op === 'list') return node.args.flatMap(textsIn);
  return node.op === 'value' && typeof node.args === 'string' ? [node.args] : [];
}

/** A part of a formula as the evaluator takes it, and in English. */
interface Piece<T> {
  readonly code: string;
  readonly words: string;
  readonly use?: Use<T>;
}

function firstLine(error: unknown): string {
  return (error as Error).message.split('\n')[0] ?? '';
}

/**
 * Formulas over one set of names. They are CEL, less its loops and built-in functions, and with one kind of number.
 * Running one never throws: division rounds down, and by 0 it gives 0.
 */
export class Language<Facts, T extends Term<Facts> = Term<Facts>> {
  readonly #kept = new Map<string, Formula<Facts, T>>();

  /** `open` finds a name that is not listed, such as a resource. `tidy` mends a formula before it is read. */
  constructor(
    readonly terms: ReadonlyMap<string, T>,
    private readonly open: (name: string) => T | undefined = () => undefined,
    private readonly tidy: (source: string) => string = (source) => source,
  ) {}

  /** Refuses a formula whose names or types are wrong. */
  compile(source: string): Formula<Facts, T> {
    let formula = this.#kept.get(source);
    if (formula) return formula;
    if (this.#kept.size >= MOST_KEPT) this.#kept.clear();
    this.#kept.set(source, (formula = this.#build(source)));
    return formula;
  }

  #build(source: string): Formula<Facts, T> {
    const uses: Use<T>[] = [];
    const { code, words } = this.#piece(this.#parse(this.tidy(source)).ast, uses);
    const program = this.#parse(code);
    const { valid, type, error } = program.check();
    if (!valid) {
      const cause = firstLine(error).replace(/\b(double|bool|string)\b/g, (name) => `(${TYPE_WORDS[name]})`);
      refuse(
        `These do not go together: ${cause.replace(/^(found )?no (such|matching) overload:? (for )?/, '')}.`,
      );
    }
    const kind =
      (Object.keys(CEL_TYPES) as Kind[]).find((each) => CEL_TYPES[each] === type) ??
      refuse('A formula gives a number, or true or false.');
    return { kind, uses, words, run: (facts) => program({ the: new Reader(uses, facts) }) as Value };
  }

  #parse(source: string): ReturnType<Environment['parse']> {
    try {
      return cel().parse(source);
    } catch (error) {
      const hint = /(?<![=!<>])=(?!=)|\b(and|or|not)\b/.test(source)
        ? ' Write == for "is", && for "and", || for "or" and ! for "not".'
        : '';
      return refuse(`This formula cannot be read. ${firstLine(error)}.${hint}`);
    }
  }

  #name(name: string, args: readonly ASTNode[] | undefined, uses: Use<T>[]): Piece<T> {
    const term = this.terms.get(name) ?? this.open(name) ?? refuse(this.#unknown(name));
    const takes = term.takes ?? 0;
    const given = args?.flatMap((arg) => (arg.op === 'value' ? textsIn(arg) : [])) ?? [];
    if (takes === 0 ? args : given.length !== takes || args?.length !== takes)
      refuse(
        `Write it as ${name}${takes ? `(${Array(takes).fill("'name'").join(', ')})` : ', with no brackets'}.`,
      );
    const use = { name, term, given, equals: [] };
    const [first = '', second = ''] = given;
    return {
      code: `${term.kind}Of(the, ${uses.push(use) - 1}.0, ${JSON.stringify(first)}, ${JSON.stringify(second)})`,
      words: term.words.replace(
        /\{(\d)\}/g,
        (_, at: string) => given[Number(at)]?.replaceAll('-', ' ') ?? '',
      ),
      use,
    };
  }

  #unknown(name: string): string {
    const names = [...this.terms.keys()];
    const owned = names.find((known) => known.endsWith(`.${name}`));
    return owned ? `Unknown name "${name}". Did you mean "${owned}"?` : unknownName('name', name, names);
  }

  #piece(node: ASTNode, uses: Use<T>[]): Piece<T> {
    const inner = (child: ASTNode, least = binding(node)): Piece<T> => {
      const piece = this.#piece(child, uses);
      return binding(child) < least ? { code: `(${piece.code})`, words: `(${piece.words})` } : piece;
    };
    switch (node.op) {
      case 'value': {
        const value: unknown = node.args;
        if (typeof value === 'string')
          return { code: JSON.stringify(value), words: value.replaceAll('-', ' ') };
        if (typeof value === 'boolean') return { code: String(value), words: String(value) };
        if (typeof value !== 'bigint' && typeof value !== 'number') break;
        if (Math.abs(Number(value)) > 1e9) refuse('That number is too large.');
        return { code: Number(value).toFixed(9), words: String(value) };
      }
      case 'id':
      case '.':
        return this.#name(pathOf(node), undefined, uses);
      case 'rcall':
        return this.#name(`${pathOf(node.args[1])}.${node.args[0]}`, node.args[2], uses);
      case 'call': {
        const [name, args] = node.args;
        if (name !== 'min' && name !== 'max') return this.#name(name, args, uses);
        if (args.length < 2) refuse(`${name} takes two numbers or more.`);
        const parts = args.map((arg) => inner(arg, 0));
        return {
          code: parts.map(({ code }) => code).reduce((left, right) => `${name}(${left}, ${right})`),
          words: `the ${name === 'min' ? 'lower' : 'higher'} of (${parts.map(({ words }) => words).join(', ')})`,
        };
      }
      case 'list': {
        const parts = node.args.map((arg) => inner(arg, 0));
        return {
          code: `[${parts.map(({ code }) => code).join()}]`,
          words: parts.map(({ words }) => words).join(', '),
        };
      }
      case '!_':
      case '-_': {
        const { code, words } = inner(node.args);
        return node.op === '-_'
          ? { code: `-(${code})`, words: `-${words}` }
          : { code: `!(${code})`, words: `it is not so that ${words}` };
      }
      case '?:': {
        const [test, yes, no] = node.args.map((arg) => inner(arg, 1)) as [Piece<T>, Piece<T>, Piece<T>];
        return {
          code: `${test.code} ? ${yes.code} : ${no.code}`,
          words: `${yes.words} if ${test.words}, or else ${no.words}`,
        };
      }
      default: {
        if (!(node.op in OPERATORS)) break;
        const [a, b] = node.args as [ASTNode, ASTNode];
        const [left, right] = [inner(a), inner(b, binding(node) + 1)];
        left.use?.equals.push(...textsIn(b));
        right.use?.equals.push(...textsIn(a));
        const call = node.op === '/' ? 'over' : node.op === '%' ? 'rest' : undefined;
        return {
          code: call ? `${call}(${left.code}, ${right.code})` : `${left.code} ${node.op} ${right.code}`,
          words: `${left.words} ${OPERATORS[node.op]} ${right.words}`,
        };
      }
    }
    return refuse('A formula has only names, numbers, text, comparisons, arithmetic, min and max.');
  }
}
