// Buttons that copy the text of the box before them.
document.addEventListener("click", async (event) => {
  "use strict";
  const button = event.target.closest("[data-copy]");
  if (!button) return;
  const box = button.parentElement.querySelector("textarea");
  let isCopied = true;
  try {
    // A frame may not use the clipboard, and says so on the console if it tries.
    if (window !== window.top) throw new Error("framed");
    await navigator.clipboard.writeText(box.value);
  } catch {
    box.select();
    isCopied = document.execCommand("copy");
  }
  const result = button.parentElement.querySelector("[role=status]");
  result.textContent = setpress.words.say(isCopied ? "play.copied" : "play.copy_by_hand");
});
