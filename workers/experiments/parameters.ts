/** One description of each parameter serves the form, the URL, the result file and the docs. */
import * as z from 'zod/mini';

export interface Parameter<Value> {
  label: string;
  /** One line that explains the term. */
  help: string;
  /** Completes "must be …". */
  allows: string;
  /** As it would be written in a URL. */
  fallback: string;
  schema: z.ZodMiniType<Value, string>;
  /** The values and their names on the page, if there are few. */
  choices?: Readonly<Record<string, string>>;
  list?: boolean;
}

export type Parameters = Record<string, Parameter<unknown>>;
export type Values<Set extends Parameters> = { [Name in keyof Set]: z.output<Set[Name]['schema']> };

/** What the user typed or the URL said, before it is checked. */
export type Draft = Readonly<Record<string, string>>;

export interface Problem {
  parameter: string;
  message: string;
}

export type Parsed<Config> = { config: Config; problems: [] } | { config?: undefined; problems: Problem[] };

type Domain<Value> = Pick<Parameter<Value>, 'allows' | 'schema' | 'choices' | 'list'>;

const MAX_LIST = 64;

export function oneOf<const Value extends string>(choices: Readonly<Record<Value, string>>): Domain<Value> {
  const isChoice = (text: unknown): text is Value => typeof text === 'string' && Object.hasOwn(choices, text);
  const allows = new Intl.ListFormat('en', { type: 'disjunction' }).format(Object.keys(choices));
  return { choices, allows, schema: z.pipe(z.string(), z.custom<Value, string>(isChoice)) };
}

/** Leading zeros are refused: in "1,024" they are the only sign that the comma was not meant to make a list. */
export function integer(min: number, max: number): Domain<number> {
  const digits = z.string().check(z.regex(/^(0|[1-9]\d*)$/));
  const schema = z.pipe(z.pipe(digits, z.transform(Number)), z.number().check(z.gte(min), z.lte(max)));
  return { allows: `a whole number from ${min} to ${max}`, schema };
}

export function orAuto<Value>({ allows, schema }: Domain<Value>): Domain<Value | 'auto'> {
  return { allows: `auto or ${allows}`, schema: z.union([z.literal('auto'), schema]) };
}

export function listOf<Value>({ allows, schema, choices }: Domain<Value>): Domain<Value[]> {
  const items = z.array(schema).check(z.minLength(1), z.maxLength(MAX_LIST));
  return {
    choices,
    list: true,
    allows: `${allows}, or a comma list of up to ${MAX_LIST} of these`,
    schema: z.pipe(z.pipe(z.string(), z.transform(splitList)), items),
  };
}

export function splitList(text: string): string[] {
  return normalise(text)
    .split(/[\s,;]+/)
    .filter(Boolean);
}

export function normalise(text: string): string {
  return text.normalize('NFKC').trim().toLowerCase();
}

export function parse<Set extends Parameters>(parameters: Set, draft: Draft): Parsed<Values<Set>> {
  const values: Record<string, unknown> = {};
  const problems: Problem[] = [];
  for (const [name, { schema, allows, fallback }] of Object.entries(parameters)) {
    const text = draft[name] ?? fallback;
    const { success, data } = schema.safeParse(normalise(text));
    if (success) values[name] = data;
    else problems.push({ parameter: name, message: `${name} must be ${allows}; ${describe(text)}.` });
  }
  // oxlint-disable-next-line no-unsafe-type-assertion -- each value came from its own parameter's schema.
  return problems.length > 0 ? { problems } : { config: values as Values<Set>, problems: [] };
}

function describe(text: string): string {
  if (text.trim() === '') return 'it is empty';
  return `it is “${text.length > 40 ? `${text.slice(0, 40)}…` : text}”`;
}

/** The named parameters of a query string, whatever their letter case. Repeats become a list, so none is lost. */
export function readQuery(query: string, names: readonly string[]): Draft {
  const given = [...new URLSearchParams(query)];
  const entries = names.flatMap((name) => {
    const texts = new Set(given.filter(([key]) => normalise(key) === name.toLowerCase()).map(([, text]) => text));
    return texts.size > 0 ? [[name, [...texts].join(',')] as const] : [];
  });
  return Object.fromEntries(entries);
}

export type Setting = string | number | readonly (string | number)[];

export function writeQuery(settings: Readonly<Record<string, Setting>>): string {
  const pairs = Object.entries(settings).map(([name, value]) => [name, String(value)]);
  return `?${new URLSearchParams(pairs).toString().replaceAll('%2C', ',')}`;
}
