// Loaded when a page's self-contained snippet is asked for. It makes it as generator/embeds/snippet.py does.
import { letter } from "./games/rule";
import { all, datum, one } from "./page/dom";
import { load } from "./page/load";

type Blanks = Partial<Record<string, string>>;

/** The snippet's parts, with blanks in them. */
interface Forms {
  whole: string;
  cards: Record<string, string>;
  answer: string;
  /** A letter that is in an answer, and two ways to hide one that isn't. */
  right: string;
  wrong: string;
  folded: string;
}

/** A blank's name stands between two private-use characters, which no wording has. */
const BLANK = /\ue000(\w+)\ue001/g;

const fill = (form: string, blanks: Blanks) => form.replace(BLANK, (_, name: string) => blanks[name] ?? "");

function cardMarkup(forms: Forms, card: HTMLElement, position: number): string {
  const role = card.matches(".given") ? " data-given" : "";
  return fill(forms.cards[datum(card, "card")], { letter: letter(position), role });
}

/** Every answer holds all the board's letters, so that its bare text gives nothing away. */
function answerMarkup(forms: Forms, answer: string, number: number, boardLetters: string[]): string {
  const spelled = (wrong: string) =>
    boardLetters
      .map((each) => fill(answer.includes(each) ? forms.right : wrong, { code: String(each.charCodeAt(0)) }))
      .join("");
  return fill(forms.answer, { number: String(number), letters: spelled(forms.wrong), shown: spelled(forms.folded) });
}

function snippet(forms: Forms, blanks: Blanks): string {
  const cards = all(".board [data-card]");
  const boardLetters = cards.map((_, position) => letter(position));
  // Play reorders the list, and sorting restores the key's order.
  const answers = all(".answers [data-answer]").map((answer) => answer.textContent);
  answers.sort();
  return fill(forms.whole, {
    ...blanks,
    cards: cards.map((card, position) => cardMarkup(forms, card, position)).join(""),
    answers: answers.map((answer, index) => answerMarkup(forms, answer, index + 1, boardLetters)).join(""),
  });
}

async function offerSnippet(holder: HTMLElement) {
  const forms = await load<Forms>(datum(holder, "forms"));
  if (!forms) return;
  const blanks = JSON.parse(datum(holder, "blanks")) as Blanks;
  one<HTMLTextAreaElement>("textarea", holder).value = snippet(forms, blanks);
  one<HTMLButtonElement>("button", holder).disabled = false;
}

void offerSnippet(one("[data-forms]"));
