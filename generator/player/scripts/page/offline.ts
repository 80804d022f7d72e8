// Installing the service worker that generator/site/targets/offline.py makes. Without it, pages work only online.
import { address } from "./address";

const WORKER = "setpress-offline.js";
/** A reader's browser may hold this one from an earlier visit. It would hide the site's worker under play/. */
const GAMES_WORKER = "play/offline.js";

/** A preview that has been stopped must not go on looking alive. */
const isPreview = () => document.querySelector('script[src="/_setpress/preview.js"]') !== null;

function canKeep(): boolean {
  const isServed = location.protocol !== "file:" && !isPreview();
  return isServed && window === window.top && "serviceWorker" in navigator;
}

function isInstalledApp(): boolean {
  const isOnAppleHomeScreen = (navigator as { standalone?: boolean }).standalone === true;
  return isOnAppleHomeScreen || matchMedia("(display-mode: standalone)").matches;
}

const scriptOf = ({ active, waiting, installing }: ServiceWorkerRegistration) =>
  (active ?? waiting ?? installing)?.scriptURL;

async function retire(registration: ServiceWorkerRegistration) {
  await registration.unregister();
  await caches.delete(`setpress:${registration.scope}`);
}

/** A blog around the site may have a worker of its own, which is left in charge. */
async function install() {
  const registrations = await navigator.serviceWorker.getRegistrations();
  const isOurs = (each: ServiceWorkerRegistration) => scriptOf(each) === address(WORKER);
  const hasAnother = registrations.some((each) => address("").startsWith(each.scope) && !isOurs(each));
  for (const each of registrations) {
    if (scriptOf(each) === address(GAMES_WORKER) || (hasAnother && isOurs(each))) await retire(each);
  }
  if (!hasAnother) await navigator.serviceWorker.register(address(WORKER));
}

export function keepForOffline(): void {
  if (canKeep()) install().catch(() => undefined);
}

export function keepAppForOffline(): void {
  if (isInstalledApp()) keepForOffline();
}
