// Evaluated in a page: everything that overlaps, is cut off or is too small to tap.
() => {
  const faults = [];
  const root = document.querySelector("dialog[open]") ?? document.body;
  const page = document.documentElement;
  for (const animation of document.getAnimations()) {
    if (animation.effect.getTiming().iterations === Infinity) animation.cancel();
    else animation.finish();
  }
  // A room's code is random, so the widest possible one stands in for it while we measure.
  const { code } = JSON.parse(document.getElementById("boot").textContent);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const coded = new Map();
  while (code && texts.nextNode()) {
    const text = texts.currentNode;
    if (text.data.includes(code)) coded.set(text, text.data);
  }
  for (const [text, words] of coded) text.data = words.replaceAll(code, "WWWWW");
  // At the end of the page, a sticky footer is in its own place.
  scrollTo(0, page.scrollHeight);
  // At the start of a sheet, so is its sticky heading.
  document.querySelector("dialog[open] > div")?.scrollTo(0, 0);

  // A list's page buttons float over its rows until its end, which is where they are measured.
  const pages = root.querySelector(".pages");
  pages?.style.setProperty("position", "static");

  const label = (el) => `${el.tagName}.${el.className} "${el.textContent.trim().slice(0, 20)}"`;
  // Meant to float above the rest, or not to be seen.
  const floating = ".unseen, .notice, .claim, .confetti, .reactions, .wins, .snooze, .leaving";
  const visible = (el) => el.checkVisibility() && !el.closest(floating);
  const all = (selector) => [...root.querySelectorAll(selector)].filter(visible);

  // Solid things as their boxes, and any other text as the boxes of its lines.
  const solid =
    ".ahead, .where b, button, a, input, img, summary, .face, .tag, .label, .side.crowded .scored bdi, .letters b, .neighbours > span";
  const pieces = all(`${solid}, .taken, .bar i`).map((el) => [el, el.getBoundingClientRect()]);
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const el = walker.currentNode.parentElement;
    if (!walker.currentNode.data.trim() || !visible(el) || el.closest(solid)) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A line's box is taller than its letters.
      pieces.push([el, { left, right, top: top + height / 5, bottom: bottom - height / 5 }]);
    }
  }

  const table = root.querySelector(".table");
  pieces.forEach(([el, a], i) => {
    const outside = a.left < -1 || a.right > innerWidth + 1;
    if (outside || (table && (a.top < -1 || a.bottom > innerHeight + 1))) {
      faults.push(`off screen: ${label(el)}`);
    }
    for (const [other, b] of pieces.slice(0, i)) {
      const seat = el.closest(".glance, .seat");
      if (el.contains(other) || other.contains(el) || seat?.contains(other)) continue;
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 2 && down > 2) faults.push(`overlap: ${label(el)} and ${label(other)}`);
    }
  });
  for (const el of all("button, a, h1, h2, p, small, .middle")) {
    if (el.matches(".grab, .slot, .letters, .problem:empty")) continue;
    const spills = el.scrollWidth > el.clientWidth + 2 || el.scrollHeight > el.clientHeight + 8;
    if (spills && !el.querySelector(".countdown") && !el.matches(".countdown")) {
      faults.push(`spills: ${label(el)}`);
    }
  }
  for (const el of all("button, a, input, summary")) {
    if (Math.min(el.offsetWidth, el.offsetHeight) < 44) faults.push(`small: ${label(el)}`);
  }
  if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  scrollTo(0, 0);
  pages?.style.removeProperty("position");
  for (const [text, words] of coded) text.data = words;
  return faults;
};
