// Looks after the form that the server wrote, until the page's own script takes it over.

export function holdTheForm() {
  var root = document.documentElement;
  var code = root.getAttribute("data-room");
  // The room may know this guest, or be shut to them, and only its first answer can say.
  if (code === "" || (code && (location.hash || hasBeenIn(code)))) root.className = "expected";

  // Enter in a field clicks its form's button, so this hears both.
  document.addEventListener(
    "click",
    function (event) {
      var button = event.target;
      if (!(button instanceof HTMLButtonElement && button.closest(".splash"))) return;
      event.preventDefault();
      document.querySelector("[aria-busy]")?.removeAttribute("aria-busy");
      button.setAttribute("aria-busy", "true");
      event.stopPropagation();
    },
    true,
  );
}

/** core/memory.ts lists recent rooms in the first of these places that works. */
function hasBeenIn(code: string) {
  var remembered = JSON.stringify(history.state);
  try {
    remembered +=
      sessionStorage.getItem("spoons.rooms") + " " + sessionStorage.getItem("spoons.seat");
    remembered += localStorage.getItem("spoons.rooms");
  } catch (_) {
    // Some embedded browsers have no storage.
  }
  return remembered.indexOf(code) >= 0;
}
