// Small comforts. Every page but the player works without them.

function dropBrokenThumbnail(image) {
  // YouTube answers for a missing video with a grey image 120 pixels wide.
  if (image.matches?.(".thumbnail img") && image.complete && image.naturalWidth <= 120) image.remove();
}
for (const type of ["error", "load"]) {
  document.addEventListener(type, (event) => dropBrokenThumbnail(event.target), true);
}
document.querySelectorAll(".thumbnail img").forEach((image) => image.currentSrc && dropBrokenThumbnail(image));

function toggleTheme() {
  const root = document.documentElement;
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  const wanted = (root.dataset.theme || system) === "dark" ? "light" : "dark";
  root.dataset.theme = localStorage.theme = wanted === system ? "" : wanted;
}

function closeMenus(except) {
  for (const menu of document.querySelectorAll(".menu[open]")) menu.open = menu.contains(except);
}

let chosen = document.querySelector("[data-clearable]:checked");
document.addEventListener("click", (event) => {
  const { target } = event;
  closeMenus(target);
  if (target.closest("[data-theme-toggle]")) toggleTheme();
  if (target.dataset.confirm && !confirm(target.dataset.confirm)) event.preventDefault();
  if (target.matches("[data-clearable]")) {
    target.checked = target !== chosen;
    chosen = target.checked ? target : null;
  }
});
document.addEventListener("keyup", (event) => event.key === "Tab" && closeMenus(event.target));
document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  document.querySelector(".menu[open] summary")?.focus();
  closeMenus(null);
});

// The element that had the focus is replaced, so a keyboard user would lose their place.
let focusAfter;
document.addEventListener("htmx:beforeRequest", (event) => {
  focusAfter = event.target.dataset.focusAfter || focusAfter;
});
document.addEventListener("htmx:afterSettle", () => {
  if (focusAfter) document.getElementById(focusAfter)?.focus();
  focusAfter = undefined;
});

// A refusal for going too fast says when to try again, so it is shown like any other answer.
document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.status === 429) Object.assign(detail, { shouldSwap: true, isError: false });
});

// htmx shows nothing of a failed request, so a rating that was not saved would seem ignored.
document.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  if (requestConfig.triggeringEvent?.isTrusted !== true && requestConfig.verb === "get") return;
  document.querySelector(".outage")?.remove();
  if (xhr.status !== 503 || !xhr.getResponseHeader("Content-Type")?.includes("json")) return;
  const notice = Object.assign(document.createElement("p"), { className: "notice error outage", role: "alert" });
  document.querySelector("main").append(notice);
  notice.textContent = JSON.parse(xhr.responseText).detail;
});

// A target must lie above the current level.
const levels = document.querySelector("[data-levels]");
function limitTargets() {
  const level = Number(levels.elements.level.value);
  for (const radio of levels.elements.target) radio.disabled = Number(radio.value) <= level;
  if (Number(levels.elements.target.value) <= level) levels.elements.target.value = level + 1;
}
if (levels) {
  levels.addEventListener("change", limitTargets);
  limitTargets();
}

// The server would hang up on such a file, which a browser shows as a broken connection.
document.querySelector("[data-max-bytes]")?.addEventListener("change", ({ target }) => {
  const isTooLarge = target.files[0]?.size > Number(target.dataset.maxBytes);
  target.setCustomValidity(isTooLarge ? target.form.dataset.tooLarge : "");
});

if (matchMedia("(max-width: 42rem)").matches) {
  for (const details of document.querySelectorAll("[data-closed-on-phone]")) details.open = false;
}

// Leaving asks first if this form has edits. One that the server refused has them from the start.
const guarded = document.querySelector("[data-unsaved]");
if (guarded) {
  const values = () => new URLSearchParams(new FormData(guarded)).toString();
  let saved = guarded.dataset.unsaved === "yes" ? null : values();
  guarded.addEventListener("submit", () => (saved = values()));
  addEventListener("beforeunload", (event) => values() !== saved && event.preventDefault());
}
