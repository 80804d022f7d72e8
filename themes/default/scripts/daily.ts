// For the pages that show a day's puzzle, other than the day's own: the home page, a series' page, a frame, the
// answers and the editor's page.
import { playDated } from "./daily/dated";
import { followSeries } from "./daily/midnight";
import { enableOnward } from "./daily/onward";
import { noteAnswersPage, watchAnswers } from "./daily/spoilers";
import { talkToHost } from "./embed/frame";
import { enableCopying } from "./page/copy";
import { all } from "./page/dom";

all("[data-reveals]").forEach(noteAnswersPage);
// The editor's page has many lists of answers, and a look at one costs nothing.
for (const list of all(".coming .answers ol")) watchAnswers(list, () => undefined, new AbortController().signal);
playDated();
all(".latest").forEach(followSeries);
if (window !== window.parent && document.querySelector(".framed")) talkToHost();
enableOnward();
enableCopying();
