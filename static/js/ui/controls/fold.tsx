/** One line that opens to show more. */
export const Fold = ({ title, children }: { title: string; children: unknown }) => (
  <details class="fold">
    <summary>{title}</summary>
    <div class="stack">{children}</div>
  </details>
);
