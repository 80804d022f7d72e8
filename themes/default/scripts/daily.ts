// Brings a puzzle to life on every other page: a series' newest, one in a frame, and its answers.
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
