import { render } from "../vendor/preact.js";

/**
 * Draws a page in place of the splash that the server wrote.
 * @param {string} selector
 * @param {import("preact").VNode} page
 */
export function mount(selector, page) {
  const root = /** @type {HTMLElement} */ (document.querySelector(selector));
  root.textContent = "";
  render(page, root);
}
