// Lets the compiler check every key and every {blank}, where a text is used and in each language.

/** Each file in en/ adds its texts here. */
// biome-ignore lint/suspicious/noEmptyInterface: filled by declaration merging
export interface Parts {}

export type Part = keyof Parts;

type Merged<Each> = (Each extends unknown ? (each: Each) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
type English = Merged<Parts[Part]>;

export type Key = keyof English;

type Blanks<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Blanks<Rest>
  : never;

/** What follows the key in a call of `t`. Any text may be counted. */
export type Args<K extends Key> = [Blanks<English[K]>] extends [never]
  ? [params?: { count?: number }]
  : [params: Record<Blanks<English[K]>, string | number> & { count?: number | string }];

/** The keys whose texts have no blanks. */
export type PlainKey = { [K in Key]: [Blanks<English[K]>] extends [never] ? K : never }[Key];

/** The key of which `K` is the form for one number ("key=1") or a kind of number ("key.few"). */
type Stem<K, Source> = {
  [Form in "zero" | "one" | "two" | "few" | "many"]: K extends `${infer Start}.${Form}`
    ? Start & keyof Source
    : K extends `${infer Start}=${number}`
      ? Start & keyof Source
      : never;
}["zero" | "one" | "two" | "few" | "many"];

type Same<A, B> = [A, B] extends [B, A] ? true : false;

/** Languages count differently, so each chooses its forms. A form may leave blanks out. */
type Checked<Source, Texts> = {
  [K in keyof Source as [Stem<K, Source>] extends [never] ? K : never]: string;
} & {
  [K in keyof Texts]: [Stem<K, Source>] extends [never]
    ? K extends keyof Source
      ? Same<Blanks<Texts[K]>, Blanks<Source[K]>> extends true
        ? string
        : { needsTheBlanks: Blanks<Source[K]> }
      : { isNoKeyInEnglish: K }
    : Blanks<Texts[K]> extends Blanks<Source[Stem<K, Source>]> | "count"
      ? string
      : { mayHaveTheBlanks: Blanks<Source[Stem<K, Source>]> };
};

/** One part's texts in another language. Compiles only with English's keys and blanks. */
export function translation<P extends Part, const Texts extends Record<string, string>>(
  _part: P,
  texts: Texts & NoInfer<Checked<Parts[P], Texts>>,
): Record<string, string> {
  return texts;
}
