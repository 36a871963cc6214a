// The queue by keyboard. A key presses the control in the current card that has it as `data-key`.

(() => {
  const keysOn = document.querySelector("[data-keys-on]");
  const trouble = document.getElementById("review-trouble");
  const isTyping = (element) => element.matches("textarea, select, input:not([type=checkbox])");

  if (keysOn) {
    keysOn.checked = localStorage.reviewKeys !== "off";
    keysOn.addEventListener("change", () => (localStorage.reviewKeys = keysOn.checked ? "" : "off"));
  }

  function step(card, by) {
    const cards = [...document.querySelectorAll(".case")];
    const next = cards[card ? cards.indexOf(card) + by : 0];
    (next || document.querySelector(`.pagination [rel=${by > 0 ? "next" : "prev"}]`))?.focus();
  }

  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const card = target.closest(".case");
    if (key === "Enter" && (event.ctrlKey || event.metaKey)) {
      card?.querySelector("[data-save]")?.click();
    } else if (key === "Escape" && card) {
      // It never throws away what has been typed.
      const cancel = card.querySelector(".editor:not([data-typed]) [data-cancel]");
      cancel ? cancel.click() : card.focus();
    } else if (!(event.ctrlKey || event.metaKey || event.altKey || isTyping(target)) && localStorage.reviewKeys !== "off") {
      if (key === "j" || key === "k") step(card, key === "j" ? 1 : -1);
      else if (/^[a-z]$/.test(key) && !event.repeat && !card?.querySelector("[data-typed]")) {
        card?.querySelector(`[data-key=${key}]`)?.click();
      }
    }
  });

  document.addEventListener("input", ({ target }) => target.closest(".editor")?.setAttribute("data-typed", ""));

  document.querySelector("[data-select-page]")?.addEventListener("change", ({ target }) => {
    for (const box of document.querySelectorAll("[name=ids]")) box.checked = target.checked;
  });

  // The card that had the focus has been replaced.
  document.addEventListener("htmx:afterSettle", ({ target }) => {
    const hasMovedOn = ![document.body, target].includes(document.activeElement);
    if (!target.matches(".case") || hasMovedOn) return;
    const wrong = target.querySelector("[aria-invalid=true]");
    const opened = target.querySelector("[role=status]") ? null : target.querySelector(".editor [name=title]");
    const suggested = target.querySelector("[role=status]") && target.querySelector("[name=accept]");
    (wrong || opened || suggested || target).focus();
  });

  document.addEventListener("htmx:beforeRequest", () => (trouble.hidden = true));
  for (const type of ["htmx:sendError", "htmx:responseError"]) {
    document.addEventListener(type, () => (trouble.hidden = false));
  }
})();
