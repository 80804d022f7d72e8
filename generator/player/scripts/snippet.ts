// Runs in a playable snippet's frame. That has its host's origin, so it can size itself and raise events there.
import { EVENTS } from "./daily/events";
import { playPuzzle } from "./daily/play";
import { insist, setHeight, styleFrame } from "./embed/frame-style";
import { all, make, one } from "./page/dom";
import { enableMenu } from "./page/menu";
import { data } from "./page/site";
import * as preferences from "./reader/preferences";
import * as storage from "./reader/storage";

const page = document.documentElement;
/** The snippet can't tell what colours its host has, so it starts as the author made it. */
const published = { ...page.dataset };

function loadSettings() {
  for (const name of Object.keys(preferences.CHOICES) as preferences.Name[]) {
    preferences.apply(name, storage.read(name) ?? published[name]);
  }
  preferences.announce();
}

/** The site's style sheet says where its fonts are. It goes before our own, which then has the last word. */
function borrowType(host: Document) {
  const hostStyle = getComputedStyle(host.documentElement);
  for (const name of ["--serif", "--sans"]) page.style.setProperty(name, hostStyle.getPropertyValue(name));
  const sheets = all<HTMLLinkElement>("link[rel=stylesheet]", host);
  document.head.prepend(...sheets.map(({ href }) => make("link", { rel: "stylesheet", href })));
}

/** On one of a site's own pages, the reader has already chosen their settings. */
function followSite(host: Document) {
  function copySettings() {
    for (const name of ["scheme", "palette", "keys"] as const) {
      preferences.apply(name, host.documentElement.dataset[name]);
    }
    preferences.announce();
  }

  one("footer").hidden = true;
  borrowType(host);
  preferences.apply("timer", host.documentElement.dataset.timer);
  copySettings();
  host.addEventListener(preferences.CHANGED, copySettings);
}

/** A result that is shared names the host's page, and links to it. */
function linkToHost(article: HTMLElement, host: Document) {
  data.site.title = host.title || host.location.hostname;
  article.dataset.page = host.location.href;
}

function passEventsTo(frame: HTMLElement) {
  const { series = null, date = null } = one("main").dataset;
  for (const type of EVENTS) {
    document.addEventListener(type, (event) => {
      const detail = { ...(event as CustomEvent<object>).detail, series, date };
      frame.dispatchEvent(new CustomEvent(type, { bubbles: true, detail }));
    });
  }
}

/** Takes the place of the board that readers without scripts get. */
function show(frame: HTMLElement) {
  const holder = frame.parentElement as HTMLElement;

  function fit() {
    page.style.setProperty("--host-screen", `${frame.ownerDocument.documentElement.clientHeight}px`);
    setHeight(frame, page.getBoundingClientRect().height);
  }

  holder.querySelector(".setpress")?.remove();
  insist(holder, { all: "initial", display: "block", width: "100%" });
  frame.hidden = false;
  styleFrame(frame);
  insist(frame, { "max-width": "680px", "border-radius": "14px" });
  fit();
  new ResizeObserver(fit).observe(page);
}

function play(frame: HTMLElement) {
  const article = one(".puzzle");
  page.classList.add("scripted");
  if (frame.ownerDocument.querySelector("meta[name=setpress-id]")) {
    followSite(frame.ownerDocument);
  } else {
    loadSettings();
    storage.follow(loadSettings);
  }
  linkToHost(article, frame.ownerDocument);
  // Someone who is reading a post hasn't begun its puzzle, so the clock waits for them.
  playPuzzle(article, { deck: () => data.deck, waitsForInput: true });
  enableMenu();
  passEventsTo(frame);
  show(frame);
}

// In a sandbox the frame is out of reach, and the plain board stays.
if (window.frameElement) play(window.frameElement as HTMLElement);
