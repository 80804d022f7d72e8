// Loaded when a page's self-contained snippet is asked for. It makes it as generator/web/embeds/snippet.py does.
import { all, datum, one } from "./page/dom";
import { letter } from "./games/rule";
import { load } from "./page/load";

type Blanks = Partial<Record<string, string>>;

interface Forms {
  whole: string;
  cards: Record<string, string>;
  answer: string;
  right: string;
  wrong: string;
}

const fill = (form: string, blanks: Blanks) => form.replace(/\ue000(\w+)\ue001/g, (_, name: string) => blanks[name] ?? "");

function snippet(forms: Forms, blanks: Blanks): string {
  const cards = all(".board [data-card]");
  const answers = all(".answers [data-answer]").map((answer) => answer.textContent).sort().map((textContent, index) => {
    const spelled = cards.map((_, at) => fill(textContent.includes(letter(at)) ? forms.right : forms.wrong, { code: String(65 + at) }));
    return fill(forms.answer, { number: String(index + 1), letters: spelled.join("") });
  });
  const pictures = cards.map((card, at) => fill(forms.cards[datum(card, "card")], { letter: letter(at), role: card.matches(".given") ? " data-given" : "" }));
  return fill(forms.whole, { ...blanks, cards: pictures.join(""), answers: answers.join("") });
}

const holder = one("[data-forms]");
void load<Forms>(datum(holder, "forms")).then((forms) => {
  if (!forms) return;
  one<HTMLTextAreaElement>("textarea", holder).value = snippet(forms, JSON.parse(datum(holder, "blanks")) as Blanks);
  one<HTMLButtonElement>("button", holder).disabled = false;
});
