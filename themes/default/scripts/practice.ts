// Brings the practice page to life.
import { practise } from "./free/practice";
import { keepGamesForOffline } from "./page/offline";

practise();
keepGamesForOffline();
