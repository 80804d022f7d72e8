// The reader's settings, as attributes of <html>. This runs before the first paint, so nothing flashes.
setpress.preferences = (() => {
  "use strict";
  const choices = {
    scheme: ["auto", "light", "dark"],
    palette: ["colour", "mono"],
    keys: ["letters", "board", "off"],
    timer: ["shown", "hidden"],
  };
  const page = document.documentElement;

  function apply(name, value) {
    page.dataset[name] = choices[name].includes(value) ? value : choices[name][0];
  }

  function set(name, value) {
    apply(name, value);
    setpress.storage.write(name, value);
    document.dispatchEvent(new Event("setpress:preferences"));
  }

  // An embedding page can force these through the frame's address.
  const forced = new URLSearchParams(location.search);
  for (const name of Object.keys(choices)) apply(name, forced.get(name) ?? setpress.storage.read(name));
  page.classList.add("scripted");

  document.addEventListener("DOMContentLoaded", () => {
    for (const menu of document.querySelectorAll(".settings")) {
      for (const select of menu.querySelectorAll("select")) {
        select.value = page.dataset[select.name];
        select.addEventListener("change", () => set(select.name, select.value));
      }
      document.addEventListener("click", (event) => (menu.open &&= menu.contains(event.target)));
      menu.addEventListener("keydown", (event) => {
        if (event.key !== "Escape") return;
        menu.open = false;
        menu.querySelector("summary").focus();
      });
    }
  });

  return { get: (name) => page.dataset[name], set };
})();
