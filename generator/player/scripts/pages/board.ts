// Brings to life the page that plays any board from a link.
import { playLinkedBoard } from "../free/linked";
import { keepForOffline } from "../page/offline";

playLinkedBoard();
keepForOffline();
