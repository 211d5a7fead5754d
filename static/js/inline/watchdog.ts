// Tells a guest when their browser is too old, or when the page's scripts fail. The words are in
// base.html.

export function watchTheStart(notice: HTMLElement) {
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
  document.addEventListener("DOMContentLoaded", checkStarted);
  // A script that cannot be fetched tells only its own element, and those on the way down to it.
  document.addEventListener(
    "error",
    function (event) {
      if (event.target instanceof HTMLScriptElement && event.target.type === "module") fail();
    },
    true,
  );
  window.addEventListener("error", function (event) {
    // Apps that open links in a browser of their own add scripts, whose errors are not ours.
    if (/\/static\//.test(event.filename)) fail();
  });
}
