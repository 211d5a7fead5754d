import { html } from "../html.js";

/**
 * One line that opens to show more.
 * @param {{title: string, children: unknown}} props
 */
export const Fold = ({ title, children }) =>
  html`<details class="fold"><summary>${title}</summary><div class="stack">${children}</div></details>`;
