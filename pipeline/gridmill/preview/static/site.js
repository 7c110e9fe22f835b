// Brief notices. A click on any element with data-copy="TEXT" puts TEXT on the clipboard.
const Site = (() => {
  "use strict";

  const TOAST_MILLISECONDS = 3000;
  let toastTimer;

  function toast(message) {
    const element = document.getElementById("toast");
    element.textContent = message;
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => element.replaceChildren(), TOAST_MILLISECONDS);
  }

  document.addEventListener("click", async (event) => {
    const text = event.target.closest("[data-copy]")?.dataset.copy;
    if (text === undefined) return;
    try {
      await navigator.clipboard.writeText(text);
      toast(`Copied: ${text}`);
    } catch {
      // A page served over plain HTTP has no clipboard.
      window.prompt("Copy this command:", text);
    }
  });

  return { toast };
})();
