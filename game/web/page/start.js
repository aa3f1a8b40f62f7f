// Downloads the game and runs it. Every address is relative, so the folder works
// under any path and inside a frame.
"use strict";

(() => {
  if (window.ringoutIncomplete) return;
  const { program, programId } = document.currentScript.dataset;
  const [cover, progress, status, again] =
    ["cover", "progress", "status", "again"].map((id) => document.getElementById(id));
  let stopped = false;

  // The game calls this too, with the reason that it cannot go on.
  window.ringoutStopped = (message) => {
    if (stopped) return;
    stopped = true;
    status.textContent = message;
    progress.hidden = true;
    cover.hidden = again.hidden = false;
    document.exitPointerLock?.();
  };

  // Ebitengine reads the pixel density once. When it changes, by a zoom or a move to
  // another monitor, the body is laid out that much larger and scaled back to fit.
  function followDensity(first) {
    document.body.style.setProperty("--stretch", devicePixelRatio / first);
    const current = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    current.addEventListener("change", () => followDensity(first), { once: true });
  }

  function hasWebGL() {
    const gl = document.createElement("canvas").getContext("webgl2");
    gl?.getExtension("WEBGL_lose_context")?.loseContext();
    return Boolean(gl);
  }

  // Compiles while it downloads. The host's own headers are left behind, since many
  // give the wrong type, and a compressed length says nothing of these bytes.
  async function download(imports) {
    const response = await fetch(program);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    let received = 0;
    // By the clock: laying the page out for every chunk slows a fast download.
    const showing = setInterval(() => {
      progress.value = received;
      status.textContent = `Loading… ${Math.floor(100 * progress.position)}%`;
    }, 200);
    const counted = response.body.pipeThrough(new TransformStream({
      transform(chunk, out) {
        out.enqueue(chunk);
        received += chunk.length;
      },
    }));
    const typed = new Response(counted, { headers: { "Content-Type": "application/wasm" } });
    const module = await WebAssembly.compileStreaming(typed).finally(() => clearInterval(showing));
    // An integrity check would hold the stream back until its end, so Go's build ID stands in for one.
    const [id] = WebAssembly.Module.customSections(module, "go:buildid");
    if (!new TextDecoder().decode(id).includes(programId)) {
      await fetch(program, { cache: "reload" }); // so that no cache keeps it
      throw new Error("it is being updated");
    }
    return WebAssembly.instantiate(module, imports);
  }

  // Only once the program is in the browser's cache, so that it is downloaded once. Plain
  // http has no service workers, and a private window may refuse one.
  async function keepForOffline() {
    try {
      if (self === top) await navigator.serviceWorker.register("worker.js");
    } catch {}
  }

  async function start() {
    if (location.protocol === "file:") {
      return "Browsers do not run Ringout from a file. Serve this folder, for example with “make serve”.";
    }
    const lacking = "which this browser lacks or has turned off.";
    if (typeof WebAssembly !== "object") return `Ringout needs WebAssembly, ${lacking}`;
    if (!hasWebGL()) {
      return `Ringout needs WebGL 2, ${lacking} Turn on graphics acceleration in its settings, or try another browser.`;
    }
    status.textContent = "Loading…";
    const go = new Go();
    let failed = false;
    go.exit = (code) => { failed = code !== 0; };
    const instance = await download(go.importObject);
    followDensity(devicePixelRatio);
    const running = ringoutRun(go, instance);
    requestAnimationFrame(() => requestAnimationFrame(() => { cover.hidden = !stopped; }));
    setTimeout(keepForOffline, 2000); // it copies the whole program, which would slow the first pictures
    await running;
    return failed ? "Ringout has crashed. The browser’s console has the details." : "Thanks for playing.";
  }

  start().then(ringoutStopped, (error) => ringoutStopped(`Ringout could not be loaded: ${error.message}`));
})();
