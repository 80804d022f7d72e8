// What the browser remembers for this site. Storage may be blocked, full or full of nonsense; what is
// written then still lasts as long as the page, and every reader checks what it gets.
setpress.storage = (() => {
  "use strict";
  const prefix = `setpress:${JSON.stringify(setpress.site.id)}:`;
  const unsaved = new Map();

  function read(key) {
    try {
      return JSON.parse(unsaved.get(key) ?? localStorage.getItem(prefix + key));
    } catch {
      return null;
    }
  }

  function write(key, value) {
    const text = JSON.stringify(value);
    try {
      localStorage.setItem(prefix + key, text);
      unsaved.delete(key);
    } catch {
      unsaved.set(key, text);
    }
  }

  function keys() {
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(prefix));
      return [...new Set([...unsaved.keys(), ...ours.map((key) => key.slice(prefix.length))])];
    } catch {
      return [...unsaved.keys()];
    }
  }

  return { read, write, keys };
})();
