// Brings a whole-deck game's page to life.
import { enableCopying } from "./page/copy";
import { playSolitaire } from "./whole-deck/solitaire";
import { playTogether } from "./whole-deck/together";

enableCopying();
if (document.querySelector(".whole-deck.solitaire")) playSolitaire();
else playTogether();
