import type { ComponentChildren } from "preact";
/** One line that opens to show more. */
export const Fold = ({ title, children }: { title: string; children: ComponentChildren }) => (
  <details class="fold">
    <summary>{title}</summary>
    <div class="stack">{children}</div>
  </details>
);
