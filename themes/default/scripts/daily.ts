// Brings a puzzle to life on every other page: a series' newest, one in a frame, and its answers.
import { playDated } from "./daily/dated";
import { followSeries } from "./daily/midnight";
import { noteAnswersPage } from "./daily/spoilers";
import { talkToHost } from "./embed/frame";
import { enableCopying } from "./page/copy";
import { all } from "./page/dom";

all("[data-reveals]").forEach(noteAnswersPage);
playDated();
all(".latest").forEach(followSeries);
if (window !== window.parent && document.querySelector(".framed")) talkToHost();
enableCopying();
