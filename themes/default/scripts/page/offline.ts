// Installing the service workers that generator/site/targets/offline.py makes. Without them, pages work only online.
import { address } from "./site";

const APP_WORKER = "setpress-offline.js";
const GAMES_WORKER = "play/offline.js";

const canKeep = () => location.protocol !== "file:" && window === window.top && "serviceWorker" in navigator;

function isInstalledApp(): boolean {
  const isOnAppleHomeScreen = (navigator as { standalone?: boolean }).standalone === true;
  return isOnAppleHomeScreen || matchMedia("(display-mode: standalone)").matches;
}

/** The script of the worker that looks after this folder of the site, if any does. */
async function workerFor(folder: string): Promise<string | undefined> {
  const registration = await navigator.serviceWorker.getRegistration(address(folder));
  return (registration?.active ?? registration?.waiting ?? registration?.installing)?.scriptURL;
}

/** The app's worker keeps the games too, so theirs is needed no more. */
async function retireGamesWorker() {
  const scope = address("play/");
  const registration = await navigator.serviceWorker.getRegistration(scope);
  if (registration?.scope !== scope) return;
  await registration.unregister();
  await caches.delete(`setpress:${scope}`);
}

/** A blog around the site may have a worker of its own, which is left in charge. */
async function installAppWorker() {
  const present = await navigator.serviceWorker.getRegistration(address(""));
  const isAnothers = present?.scope === address("") && (await workerFor("")) !== address(APP_WORKER);
  if (isAnothers) return;
  const { active, installing, waiting } = await navigator.serviceWorker.register(address(APP_WORKER));
  const coming = installing ?? waiting;
  coming?.addEventListener("statechange", () => {
    if (coming.state === "activated") void retireGamesWorker();
  });
  if (active) await retireGamesWorker();
}

async function installGamesWorker() {
  const isKeptByApp = (await workerFor("")) === address(APP_WORKER);
  if (!isKeptByApp) await navigator.serviceWorker.register(address(GAMES_WORKER));
}

export function keepAppForOffline(): void {
  if (canKeep() && isInstalledApp()) installAppWorker().catch(() => undefined);
}

export function keepGamesForOffline(): void {
  if (canKeep() && !isInstalledApp()) installGamesWorker().catch(() => undefined);
}
