// A theme's phrases with their blanks filled in, as generator/language/wording.py does it.

export type Phrase = string | Partial<Record<string, string>>;
export type Words = Partial<Record<string, Partial<Record<string, Phrase>>>>;
export type Blanks = Partial<Record<string, string | number>>;

const twoDigits = (number: number) => String(number).padStart(2, "0");

/** As a stopwatch shows it: 4:07, or 1:04:07. */
export function duration(ms: number): string {
  const wholeSeconds = Math.floor(ms / 1000);
  const hours = Math.floor(wholeSeconds / 3600);
  const minutes = Math.floor(wholeSeconds / 60) % 60;
  const seconds = twoDigits(wholeSeconds % 60);
  return hours ? `${hours}:${twoDigits(minutes)}:${seconds}` : `${minutes}:${seconds}`;
}

export function createWording(language: string, words: Words) {
  const plurals = new Intl.PluralRules(language);

  /** The form for this very number, or else for its plural class, or else the general one. */
  function formOf(forms: Exclude<Phrase, string>, n: number, isList: boolean): string {
    const plural = plurals.select(n);
    // In some languages 0 or 21 takes the singular, which is no use if it spells out "one".
    const wouldMislead = plural === "one" && n !== 1 && !forms.one?.includes("{n}");
    const pluralClass = wouldMislead ? "other" : plural;
    const names = isList ? [`${n}_list`, n, `${pluralClass}_list`, "list", pluralClass] : [n, pluralClass];
    const name = names.find((each) => each in forms) ?? "other";
    return forms[name] ?? "";
  }

  /** `isList` if the phrase speaks of several things at once, which may have forms of their own. */
  function fill(text: Phrase, blanks: Blanks = {}, isList = false): string {
    const form = typeof text === "string" ? text : formOf(text, Number(blanks.n), isList);
    return form.replace(/\{(\w+)\}/g, (blank, name: string) => String(blanks[name] ?? blank));
  }

  function phrase(key: string): Phrase | undefined {
    const [section, name] = key.split(".");
    return words[section]?.[name];
  }

  const say = (key: string, blanks?: Blanks) => fill(phrase(key) ?? key, blanks);

  /** As in "A, B and C". */
  function listing(items: string[]): string {
    const rest = items.slice(0, -1).join(say("list.separator"));
    const last = items[items.length - 1];
    const and = say("list.last");
    // Spanish has "e" for "y" before the sound of an i.
    const joint = and === " y " && /^h?[ií](?![aeo])/i.test(last) ? " e " : and;
    return rest ? rest + joint + last : last;
  }

  return { phrase, fill, say, listing };
}

export type Wording = ReturnType<typeof createWording>;
