// What the pages keep in the browser between visits, as JSON.
const Stored = (() => {
  "use strict";

  // The version is part of the key, so a page never reads or overwrites another version's form.
  const VERSION = 1;
  const keyOf = (name) => `gridmill.v${VERSION}.${name}`;
  let hasWarned = false;

  // Gives null if nothing readable is kept. Anything may come back: the caller checks its shape.
  function read(name) {
    try {
      return JSON.parse(localStorage.getItem(keyOf(name)));
    } catch {
      return null;
    }
  }

  // Null forgets the value. Storage may be full, or denied to a page opened from a file.
  function write(name, value) {
    try {
      if (value === null) localStorage.removeItem(keyOf(name));
      else localStorage.setItem(keyOf(name), JSON.stringify(value));
    } catch {
      if (value === null || hasWarned) return;
      hasWarned = true;
      Site.toast("This browser cannot store your progress, so a reload will lose it.");
    }
  }

  return { read, write };
})();
