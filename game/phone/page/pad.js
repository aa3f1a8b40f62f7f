// Turns thumbs into reports for the game, and shows what the game says of this phone's seat.
"use strict";

(() => {
  const MOVE_MS = 8; // between two reports of a stick
  const HINT_USES = 10;
  const CANCEL = 1 << 7;
  const REACH = 1.3; // of a button, in radii, since thumbs miss
  const $ = (id) => document.getElementById(id);
  const buttons = [...document.querySelectorAll("#pad > button")];
  const sticks = [$("move"), $("aim")].map((element) => ({ element, x: 0, y: 0 }));
  const fingers = new Map(); // a pointer's id to the button or the stick that it keeps until it lifts
  let reportedAt = 0;
  let pending = 0;

  const playerName = stored("ringout/name", "");
  const send = connectToGame(playerName, { open, message, close });

  // Full screen, buzzing and the wake lock may each be missing or refuse.
  async function attempt(call) {
    try {
      await call();
    } catch {}
  }

  const held = (control) => [...fingers.values()].includes(control);

  function report(flags = 0) {
    clearTimeout(pending);
    pending = 0;
    reportedAt = performance.now();
    const bits = buttons.reduce((sum, button, i) => sum | held(button) << i, flags);
    send(Int8Array.of(...sticks.flatMap((s) => [127 * s.x, 127 * s.y]), bits));
  }

  function reportSoon() {
    const wait = reportedAt + MOVE_MS - performance.now();
    if (wait <= 0) report();
    else pending ||= setTimeout(() => report(), wait);
  }

  function circleOf(element) {
    const box = element.getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, radius: box.width / 2 };
  }

  // The nearest button within reach, or else the stick on that half of the screen.
  function controlAt(x, y) {
    let nearest = null;
    let reach = REACH;
    for (const button of buttons.filter((b) => !b.hidden)) {
      const circle = circleOf(button);
      const off = Math.hypot(x - circle.x, y - circle.y) / circle.radius;
      if (off < reach) [nearest, reach] = [button, off];
    }
    const stick = sticks[x < innerWidth / 2 ? 0 : 1];
    return nearest ?? (held(stick) || stick.element.hidden ? null : stick);
  }

  // A stick appears under the thumb. Its base trails one that overshoots, so turning round is quick.
  function drag(stick, x, y) {
    const { home, base, element } = stick;
    const length = Math.max(Math.hypot(x - base.x, y - base.y), home.radius);
    stick.x = (x - base.x) / length;
    stick.y = (y - base.y) / length;
    base.x = x - stick.x * home.radius;
    base.y = y - stick.y * home.radius;
    element.style.transform = `translate(${base.x - home.x}px, ${base.y - home.y}px)`;
    element.firstElementChild.style.transform = `translate(${x - base.x}px, ${y - base.y}px)`;
  }

  // A button loses its hint once it has been pressed a few times in a match.
  function countUse(control) {
    if (!control.dataset?.hint || !document.body.classList.contains("playing")) return;
    control.uses = (control.uses ?? 0) + 1;
    if (control.uses === HINT_USES) delete control.dataset.hint;
  }

  function lift(id) {
    const control = fingers.get(id);
    fingers.delete(id);
    (control.element ?? control).classList.toggle("held", held(control));
    if (control.element) {
      control.x = control.y = 0;
      control.element.style.transform = control.element.firstElementChild.style.transform = "";
    }
  }

  $("pad").addEventListener("pointerdown", (e) => {
    const control = controlAt(e.clientX, e.clientY);
    if (!control || e.target === $("rename")) return;
    fingers.set(e.pointerId, control);
    (control.element ?? control).classList.add("held");
    countUse(control);
    if (control.element) {
      control.home = circleOf(control.element);
      control.base = { x: e.clientX, y: e.clientY };
      drag(control, e.clientX, e.clientY);
    }
    report();
  });
  addEventListener("pointermove", (e) => {
    const control = fingers.get(e.pointerId);
    if (!control?.element) return;
    drag(control, e.clientX, e.clientY);
    reportSoon();
  });
  for (const [type, flags] of [["pointerup", 0], ["pointercancel", CANCEL]]) {
    addEventListener(type, (e) => {
      if (!fingers.has(e.pointerId)) return;
      if (pending) report(); // where the stick last was, so that a shot goes there
      lift(e.pointerId);
      report(flags);
    });
  }

  // Safari zooms on a double tap whatever the style says. The end of a touch may ask for full screen.
  $("pad").addEventListener("touchend", (e) => {
    if (e.target === $("rename")) return;
    if (e.cancelable) e.preventDefault();
    const idle = e.touches.length === 0 && !document.body.classList.contains("playing");
    if (idle && !document.fullscreenElement) attempt(() => document.documentElement.requestFullscreen());
  });
  $("pad").addEventListener("contextmenu", (e) => e.preventDefault());

  $("rename").addEventListener("click", () => {
    $("naming").hidden = false;
    $("name").value = playerName.get();
    $("name").focus();
    $("name").select();
  });
  $("naming").addEventListener("submit", (e) => {
    e.preventDefault();
    playerName.set($("name").value.trim());
    send(new TextEncoder().encode(JSON.stringify({ name: playerName.get() })));
    stopNaming();
  });

  function stopNaming() {
    $("name").blur();
    $("naming").hidden = true;
    $("rename").textContent = playerName.get() ? "Change your name" : "Type your name";
  }
  stopNaming();

  function open() {
    attempt(() => navigator.wakeLock.request());
  }

  function close(words) {
    [...fingers.keys()].forEach(lift);
    $("reason").textContent = words;
    $("cover").hidden = false;
  }

  function message({ display, buzz }) {
    if (buzz && navigator.userActivation?.hasBeenActive !== false) attempt(() => navigator.vibrate(buzz));
    if (!display) return;
    const seated = display.name !== "";
    const colour = seated ? `#${display.colour.toString(16).padStart(6, "0")}` : "";
    document.documentElement.style.setProperty("--seat", colour);
    document.body.classList.toggle("playing", display.playing);
    document.body.classList.toggle("in-match", display.inMatch);
    $("player").textContent = seated ? display.name : "No seat";
    $("hint").textContent = seated ? "" : "Press Jump to take one, where the game has room";
    $("rename").hidden = !seated || display.inMatch;
    if (display.inMatch) stopNaming();
    $("aim").hidden = $("weapon").hidden = display.noGuns;
    $("dash").hidden = display.noDash;
    $("grenade").hidden = display.noGrenades;
    $("cover").hidden = true;
  }
})();
