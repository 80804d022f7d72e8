// A theme's phrases with their blanks filled in, as generator/language/wording.py does it.

export type Phrase = string | Partial<Record<string, string>>;
export type Words = Partial<Record<string, Partial<Record<string, Phrase>>>>;
export type Blanks = Partial<Record<string, string | number>>;

export interface Dates {
  long: string;
  short: string;
  months: string[];
  months_alone: string[];
  weekdays: string[];
}

export function duration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number: number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export function createWording(language: string, words: Words, dates: Dates) {
  const plurals = new Intl.PluralRules(language.split("-")[0]);

  function formOf(forms: Exclude<Phrase, string>, n: number): string | undefined {
    const name = plurals.select(n);
    // In some languages 0 or 21 takes the singular, which is no use if it spells out "one".
    return forms[n] ?? (name !== "one" || n === 1 || forms.one?.includes("{n}") ? forms[name] : undefined) ?? forms.other;
  }

  const fill = (text: Phrase, blanks: Blanks = {}) =>
    (typeof text === "string" ? text : (formOf(text, Number(blanks.n)) ?? "")).replace(/\{(\w+)\}/g, (blank, name: string) => String(blanks[name] ?? blank));

  function phrase(key: string): Phrase | undefined {
    const [section, name] = key.split(".");
    return words[section]?.[name];
  }

  const say = (key: string, blanks?: Blanks) => fill(phrase(key) ?? key, blanks);

  function listing(items: string[]): string {
    const rest = items.slice(0, -1).join(say("list.separator"));
    return rest ? rest + say("list.last") + items[items.length - 1] : items[0];
  }

  function date(iso: string, style: "long" | "short" = "long"): string {
    const [year, mm, dd] = iso.split("-");
    const weekday = dates.weekdays[(new Date(iso).getUTCDay() + 6) % 7];
    return fill(dates[style], { weekday, day: Number(dd), dd, month: dates.months[Number(mm) - 1], month_alone: dates.months_alone[Number(mm) - 1], mm, year });
  }

  return { phrase, fill, say, listing, date };
}

export type Wording = ReturnType<typeof createWording>;
