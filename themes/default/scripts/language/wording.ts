// A theme's phrases with their blanks filled in, as generator/language/wording.py does it.

export type Phrase = string | Partial<Record<string, string>>;
export type Words = Partial<Record<string, Partial<Record<string, Phrase>>>>;
export type Blanks = Partial<Record<string, string | number>>;

export interface Dates {
  long: string;
  short: string;
  months: string[];
  weekdays: string[];
}

export function fill(phrase: Phrase, blanks: Blanks = {}): string {
  const { n } = blanks;
  const text = typeof phrase === "string" ? phrase : (phrase[n ?? "other"] ?? (n === 1 ? phrase.one : null) ?? phrase.other ?? "");
  return text.replace(/\{(\w+)\}/g, (blank, name: string) => String(blanks[name] ?? blank));
}

export function duration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (number: number) => String(number).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

export function createWording(words: Words, dates: Dates) {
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
    return fill(dates[style], { weekday, day: Number(dd), dd, month: dates.months[Number(mm) - 1], mm, year });
  }

  return { phrase, say, listing, date };
}

export type Wording = ReturnType<typeof createWording>;
