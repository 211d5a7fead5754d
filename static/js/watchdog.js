// Tells a guest when their browser is too old, or when the page's scripts fail. It is a classic
// script in the oldest syntax, so that it runs where the modules cannot. The words are in base.html.
// biome-ignore-all lint/complexity/useArrowFunction: the oldest browsers have no arrows
(function () {
  var notice = /** @type {HTMLElement} */ (document.getElementById("stuck"));
  var entry = /** @type {HTMLScriptElement} */ (document.querySelector("script[type=module]"));
  // These came with Chrome 85 and Samsung Internet 14, with iOS 15, and with Firefox 91.
  var tooOld = !(
    "replaceAll" in String.prototype &&
    "BigInt64Array" in window &&
    "Intl" in window &&
    "formatRange" in Intl.DateTimeFormat.prototype
  );

  function dismiss() {
    if (notice.parentNode) notice.parentNode.removeChild(notice);
  }

  function fail() {
    if (!tooOld) notice.className = "stuck failed";
  }

  function checkStarted() {
    if (notice.className === "stuck failed") return;
    if (document.querySelector(".splash, main:empty")) setTimeout(checkStarted, 50);
    else if (tooOld) notice.className = "stuck old started";
    else dismiss();
  }

  if (tooOld) notice.className = "stuck old";
  notice.getElementsByTagName("button")[0].onclick = dismiss;
  entry.addEventListener("load", checkStarted);
  entry.addEventListener("error", fail);
  window.addEventListener("error", function (event) {
    // Apps that open links in a browser of their own add scripts, whose errors are not ours.
    if (/\/static\//.test(event.filename)) fail();
  });
})();
