// Loaded by a day's own page once its puzzle is done.
import { enableOnward } from "./daily/onward";

enableOnward();
