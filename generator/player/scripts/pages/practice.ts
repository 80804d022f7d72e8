// Brings the practice page to life.
import { practise } from "../free/practice";
import { keepForOffline } from "../page/offline";

practise();
keepForOffline();
