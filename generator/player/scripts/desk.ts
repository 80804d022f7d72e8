// Only in `setpress serve`: the buttons of the editor's desk.
import { construct } from "./desk/constructor";
import { writeNote } from "./desk/note";
import { offerUndo } from "./desk/send";
import { runWeek } from "./desk/week";
import { all } from "./page/dom";

offerUndo();
runWeek();
all(".constructor").forEach(construct);
all<HTMLFormElement>(".note-form").forEach(writeNote);
