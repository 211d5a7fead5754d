/** Finds an element that the server wrote. A page that lacks one cannot start, and says so. */
export function find<Kind extends Element>(selector: string, kind: new () => Kind) {
  const element = document.querySelector(selector);
  if (element instanceof kind) return element;
  throw new Error(`The page has no ${selector}.`);
}
