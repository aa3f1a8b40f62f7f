// Keeps a WebSocket to the game for as long as the page is in sight. The messages are
// described in phone.go and socket.go.
"use strict";

// A value that outlives the page, where the browser allows it.
function stored(key, fallback) {
  let value = fallback;
  try {
    value = localStorage.getItem(key) || fallback;
  } catch {}
  return {
    get: () => value,
    set(next) {
      value = next;
      try {
        localStorage.setItem(key, value);
      } catch {}
    },
  };
}

// Calls on.open(), on.message(m) and on.close(words), and gives a function that sends bytes.
function connectToGame(playerName, on) {
  const RETRY_MS = 500;
  const OPEN_MS = 3000; // an attempt made before Wi-Fi has woken may hang for much longer
  const endings = {
    stopped: "The game has left its lobby. Scan its new code to play again.",
    full: "Eight phones are in already. Tap to try again.",
    replaced: "This phone is playing in another tab. Tap to play here.",
  };
  let socket = null;
  let timer = 0;
  let ending = "";

  // The game knows this phone again by a token.
  const token = stored("ringout/phone", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  token.set(token.get());

  function close(words) {
    clearTimeout(timer);
    if (socket) {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    }
    socket = null;
    on.close(words);
  }

  function retry() {
    close("Looking for the game… Stay on its Wi-Fi. If it has left its lobby, scan the new code.");
    timer = setTimeout(open, RETRY_MS);
  }

  function open() {
    if (socket || document.hidden) return;
    ending = "";
    const query = new URLSearchParams({ phone: token.get(), name: playerName.get() });
    socket = new WebSocket(new URL(`socket?${query}`, location.href).href.replace(/^http/, "ws"));
    socket.binaryType = "arraybuffer";
    clearTimeout(timer);
    timer = setTimeout(retry, OPEN_MS);
    socket.onclose = retry;
    socket.onopen = () => {
      clearTimeout(timer);
      on.open();
    };
    socket.onmessage = (e) => {
      const message = JSON.parse(new TextDecoder().decode(e.data));
      ending = message.end;
      if (ending) close(endings[ending]);
      else on.message(message);
    };
  }

  function resume() {
    if (ending !== "stopped") open();
  }

  // Closing, unlike letting go of the buttons, drops a charge without a dash.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) resume();
    else if (!ending) close("Connecting…");
  });
  addEventListener("click", resume);
  open();
  return (bytes) => socket?.readyState === WebSocket.OPEN && socket.send(bytes);
}
