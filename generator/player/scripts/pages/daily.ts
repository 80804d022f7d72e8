// For every page that shows a day's puzzle, its answers or the reader's record.
import { passChallengeOn } from "../daily/challenge";
import { playDated } from "../daily/dated";
import { followSeries } from "../daily/midnight";
import { enableOnward } from "../daily/onward";
import { openComingDays } from "../daily/steps";
import { noteAnswersPage, watchAnswers } from "../daily/spoilers";
import { talkToHost } from "../embed/frame";
import { enableCopying } from "../page/copy";
import { offerSnippet } from "../embed/offer";
import { all, closest } from "../page/dom";
import { showRecord } from "../record/page";

all("[data-reveals]").forEach(noteAnswersPage);
all<HTMLAnchorElement>(".to-puzzle").forEach(passChallengeOn);
// The editor's page has many lists of answers, and a look at one costs nothing.
for (const list of all(".coming .answers ol")) watchAnswers(list, () => undefined, new AbortController().signal);
playDated();
all(".latest").forEach(followSeries);
if (window !== window.parent && document.querySelector(".framed")) talkToHost();
enableOnward();
enableCopying();
showRecord();
openComingDays();
all("[data-snippet]").forEach(offerSnippet);
document.addEventListener("click", (click) => {
  if (closest(click, "button.print")) window.print();
});
