// Evaluated in a page: everything that overlaps, is cut off, or cannot be read or reached.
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
  scrollTo(0, 0);
  const footer = root.querySelector(".foot")?.getBoundingClientRect();
  if (footer?.top < innerHeight / 2 - 1) faults.push("the footer takes over half of the pane");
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
  // Round a flat tablet, some people's lines run up and down the screen. These are measured as
  // their reader sees them, and then turned back.
  const flat = root.querySelector(".flat");
  const isTurned = (el) => {
    const { a, b } = new DOMMatrix(getComputedStyle(el).transform);
    return Math.abs(b) > Math.abs(a) !== (el !== page && isTurned(el.parentElement));
  };
  const transposed = ({ top, left, width, height }) => new DOMRect(top, left, height, width);
  // This heading is only a name, which may be cut short like any other.
  const cutName = ".own-line h2";
  const linesShown = (range, parent, turn) => {
    const el = parent.closest(cutName) ?? parent;
    const lines = [...range.getClientRects()].map(turn);
    if (getComputedStyle(el).overflow !== "hidden") return lines;
    const box = turn(el.getBoundingClientRect());
    return lines
      .filter((it) => it.top + it.height / 2 < box.bottom)
      .map(({ left, right, top, height }) => {
        const from = Math.max(left, box.left);
        return new DOMRect(from, top, Math.min(right, box.right) - from, height);
      });
  };

  // Solid things as their boxes, and any other text as the boxes of its lines.
  const solid =
    ".ahead, .where b, button, a, input, img, summary, .face, .tag, .label, .side.crowded .scored bdi, .letters b, .neighbours > span";
  const pieces = all(`${solid}, .taken, .bar i`).map((el) => [el, el.getBoundingClientRect()]);
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const el = walker.currentNode.parentElement;
    if (!walker.currentNode.data.trim() || !visible(el)) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    const turn = flat && isTurned(el) ? transposed : (box) => box;
    const lines = linesShown(range, el, turn);
    const size = parseFloat(getComputedStyle(el).fontSize);
    // What is written on a drawing, such as a card, is part of the drawing.
    if (size < 11.95 && !el.closest("svg, .card, .demo-table, .twist-picture")) {
      faults.push(`under 12 px: ${label(el)}`);
    }
    const rows = new Set(lines.map((it) => Math.round(it.top))).size;
    const words = walker.currentNode.data.trim().split(/\s+/).length;
    if (rows > Math.max(2, words) && lines.every((it) => it.width < size * 2.1)) {
      faults.push(`a letter to a line: ${label(el)}`);
    }
    if (el.closest(solid)) continue;
    for (const { left, top, width, height } of lines) {
      // A line's box is taller than its letters.
      pieces.push([el, turn(new DOMRect(left, top + height / 5, width, height * 0.6))]);
    }
  }

  const table = root.querySelector(".table, .flat");
  pieces.forEach(([el, a], i) => {
    const outside = a.left < -1 || a.right > innerWidth + 1;
    if (outside || (table && (a.top < -1 || a.bottom > innerHeight + 1))) {
      faults.push(`off screen: ${label(el)}`);
    }
    const own = el.closest(".at-edge, .facing")?.getBoundingClientRect();
    const over = own && [
      own.left - a.left,
      a.right - own.right,
      own.top - a.top,
      a.bottom - own.bottom,
    ];
    if (over?.some((px) => px > 1)) faults.push(`out of its place: ${label(el)}`);
    for (const [other, b] of pieces.slice(0, i)) {
      // A flat table's slices are cut out of one box.
      const seat = el.closest(".sitter, .seat, .shared-pile");
      if (el.contains(other) || other.contains(el) || seat?.contains(other)) continue;
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 2 && down > 2) faults.push(`overlap: ${label(el)} and ${label(other)}`);
    }
  });
  for (const el of all("button, a, h1, h2, p, small, .middle, .shouts, .clamped")) {
    if (el.matches(".grab, .slot, .letters, .problem:empty") || el.matches(cutName)) continue;
    const spills = el.scrollWidth > el.clientWidth + 2 || el.scrollHeight > el.clientHeight + 8;
    if (spills && !el.querySelector(".countdown") && !el.matches(".countdown")) {
      faults.push(`spills: ${label(el)}`);
    }
  }
  for (const el of all("button, a, input, summary")) {
    if (Math.min(el.offsetWidth, el.offsetHeight) < 44) faults.push(`small: ${label(el)}`);
  }
  if (page.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  // A control is reached if it is on top once it has been scrolled to the part above the footer.
  const scrolled = [...root.querySelectorAll("*")].map((el) => [el, el.scrollTop]);
  for (const el of all("button, a, input, summary")) {
    const isOnTop = (block) => {
      el.scrollIntoView({ block });
      const { x, y, width, height } = el.getBoundingClientRect();
      const there = document.elementsFromPoint(x + width / 2, y + height / 2);
      return el.contains(there.find((it) => !it.closest(`${floating}, .shield`)) ?? null);
    };
    if (el.matches(".reach")) continue;
    const { visibility, pointerEvents } = getComputedStyle(el);
    if (visibility === "hidden" || pointerEvents === "none" || el.closest("[inert]")) continue;
    if (!["start", "center", "end"].some(isOnTop)) faults.push(`out of reach: ${label(el)}`);
  }
  for (const [el, top] of scrolled) if (el.scrollTop !== top) el.scrollTop = top;
  scrollTo(0, 0);
  pages?.style.removeProperty("position");
  for (const [text, words] of coded) text.data = words;
  return faults;
};
