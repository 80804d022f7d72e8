// Making a page's self-contained snippet when it is asked for, as generator/web/embeds/snippet.py does.
import { all, datum, one } from "../dom";
import { letter } from "../games/rule";
import { load } from "../load";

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

export function offerSnippet(holder: HTMLElement): void {
  const box = one<HTMLTextAreaElement>("textarea", holder);
  holder.closest("details")?.addEventListener("toggle", async () => {
    const forms = box.value ? null : await load<Forms>(datum(holder, "forms"));
    if (forms) box.value = snippet(forms, JSON.parse(datum(holder, "blanks")) as Blanks);
    one<HTMLButtonElement>("button", holder).disabled = !box.value;
  });
  one<HTMLButtonElement>("button", holder).disabled = true;
}
