// One key marks the present moment. htmx replaces the panel, so its parts are looked up each time.
(() => {
  const player = document.querySelector(".player");
  const part = (selector) => document.querySelector(`#tagging ${selector}`);
  const now = () => (player.dataset.now === undefined ? null : Math.floor(player.dataset.now));
  // Long enough to pick from a player's menu, which may close when it loses the focus.
  const LEND_KEYS_MS = 4000;

  function stamp(seconds) {
    return new Date(seconds * 1000).toISOString().slice(11, 19);
  }

  function present() {
    if (now() !== null) return stamp(now());
    return player.querySelector("[data-play]") ? stamp(Number(player.dataset.start)) : "";
  }

  function focusForm() {
    const form = part(".mark-form");
    const { start, title } = form.elements;
    part("[data-end-now]").hidden = now() === null;
    (start.value ? title : start).focus({ preventScroll: true });
    form.scrollIntoView({ block: "nearest" });
  }

  function open(kind, time) {
    const form = part(".mark-form");
    const fields = form.elements;
    // What has been typed is never thrown away, and an expert's first tag stays at the start.
    if (form.hidden || !(fields.title.value || fields.start.readOnly)) {
      for (const name of ["id", "title", "end", "description"]) fields.namedItem(name).value = "";
      fields.start.value = time;
      fields.start.readOnly = false;
      part("[data-opening]")?.remove();
    }
    if (!fields.namedItem("id").value) form.dataset.kind = fields.kind.value = kind;
    form.hidden = false;
    part("[data-outcome]")?.remove();
    if (document.fullscreenElement) document.exitFullscreen().then(focusForm);
    else focusForm();
  }

  function close() {
    part(".mark-form").hidden = true;
    part("").focus({ preventScroll: true });
  }

  // A key that is pressed while the last tag is on its way keeps its moment, and what follows it.
  let isBusy = false;
  let next = null;
  function add(kind) {
    if (isBusy) next = { kind, time: present(), title: "" };
    else open(kind, present());
  }

  document.addEventListener("click", (event) => {
    const { target } = event;
    const kind = target.closest("[data-add]")?.dataset.add;
    if (kind) add(kind);
    else if (target.matches("[data-cancel]")) close();
    else if (target.matches("[data-end-now]")) target.form.elements.end.value = present();
    else return;
    event.preventDefault();
  });

  document.addEventListener("keydown", (event) => {
    const { target, key } = event;
    if (event.isComposing) return;
    if (key === "Escape" && target.closest(".mark-form")) return close();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (next && key.length === 1) {
      next.title += key;
      return event.preventDefault();
    }
    const isTyping = target.matches("textarea, select, input:not([type=checkbox], [type=radio])");
    const control = part(`[aria-keyshortcuts="${CSS.escape(key.toLowerCase())}"]`);
    if (!control || event.repeat || (isTyping && !isBusy)) return;
    event.preventDefault();
    add(control.dataset.add);
  });

  let place = null;
  document.addEventListener("htmx:beforeRequest", ({ target }) => {
    if (!target.closest("#tagging")) return;
    isBusy = true;
    place = { scroll: part(".marks")?.scrollTop ?? 0, isOpen: part("details")?.open };
  });
  document.addEventListener("htmx:afterSettle", ({ target }) => {
    if (target.id !== "tagging") return;
    if (part(".marks")) part(".marks").scrollTop = place.scroll;
    if (part("details")) part("details").open = place.isOpen;
    const form = part(".mark-form");
    if (!form.hidden) focusForm();
    else if (!next) close();
    else {
      open(next.kind, next.time);
      form.elements.title.value = next.title;
    }
    [isBusy, next] = [false, null];
    showTime();
  });
  document.addEventListener("htmx:afterRequest", ({ detail }) => {
    if (!isBusy || detail.successful || detail.target.id !== "tagging") return;
    [isBusy, next] = [false, null];
    part("[data-trouble]").hidden = false;
  });

  function showTime() {
    const line = part(".timeline");
    if (!line || now() === null) return;
    part(".played").setAttribute("width", `${Math.min((100 * now()) / line.dataset.length, 100)}%`);
    const times = [...(part(".marks")?.querySelectorAll(".time") ?? [])];
    const current = times.findLast((each) => each.dataset.seek <= now());
    for (const each of times) each.ariaCurrent = each === current ? "true" : null;
  }
  document.addEventListener("player:time", showTime);

  // Keys that are pressed in another site's frame never reach this page, so it takes the focus
  // back. Someone who tabs into the frame means to use its keys, and keeps it.
  if (!part("[data-add]")) return;
  const isInFrame = () => player.querySelector("iframe") === document.activeElement;
  let tabbedAt = 0;
  let isLent = false;
  let timer;

  function takeKeys() {
    if (isLent && isInFrame() && !document.fullscreenElement) {
      player.tabIndex = -1;
      player.focus({ preventScroll: true });
    }
  }
  function lendKeys(ms) {
    isLent = true;
    clearTimeout(timer);
    timer = setTimeout(takeKeys, ms);
  }
  document.addEventListener("keydown", ({ key }) => key === "Tab" && (tabbedAt = Date.now()));
  player.querySelector("[data-play]")?.addEventListener("click", () => setTimeout(lendKeys, 0, 0));
  player.addEventListener("pointerleave", ({ pointerType }) => pointerType === "mouse" && takeKeys());
  document.addEventListener("fullscreenchange", takeKeys);
  window.addEventListener("blur", () => {
    if (Date.now() - tabbedAt < 500) isLent = false;
    else lendKeys(LEND_KEYS_MS);
    setTimeout(() => (part("[data-frame-has-keys]").hidden = !isInFrame() || isLent));
  });
  window.addEventListener("focus", () => (part("[data-frame-has-keys]").hidden = true));
  if (!part(".mark-form").hidden && location.search) focusForm();
})();
