// A sheet slides up over a screen. iOS 15.0 and Firefox 91 have no modal dialogs, so this closes on
// Escape and looks after the focus by itself.

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "../controls/controls.tsx";
import { isComposing } from "../input/composing.ts";
import { focusScreen } from "../input/focus.ts";
import { Claims } from "../people/claims.tsx";
import { Notice } from "../status/notice.tsx";
import { useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";
import "./sheet.css";

export function Sheet({
  title,
  look,
  children,
}: {
  title: string;
  look?: "tall" | "opaque";
  children: ComponentChildren;
}) {
  const t = useWords();
  const { closeSheet, pane } = useViewer();
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    const opener = document.activeElement;
    const listen = (event: KeyboardEvent) => {
      if (!pane.hasKeys()) return;
      if (event.key === "Escape" && !isComposing(event)) closeSheet();
      if (event.key === "Tab") keepFocusInside(dialog, event);
    };
    // Those browsers have no `open` property for preact to set, either.
    dialog.setAttribute("open", "");
    dialog.focus();
    addEventListener("keydown", listen);
    return () => {
      removeEventListener("keydown", listen);
      dialog.removeAttribute("open");
      if (opener instanceof HTMLElement && opener.isConnected && opener !== document.body)
        opener.focus();
      else focusScreen(pane);
    };
  }, []);
  const closeOnBackdrop = (event: Event) => event.target === event.currentTarget && closeSheet();
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape is the key for the backdrop
    <dialog
      ref={ref}
      // biome-ignore lint/a11y/noRedundantRoles: the oldest browsers know no such element
      role="dialog"
      aria-modal="true"
      aria-label={title}
      tabindex={-1}
      class={look}
      onClick={closeOnBackdrop}
    >
      <div class="stack">
        <div class="top">
          <h2>
            <bdi>{title}</bdi>
          </h2>
          <Notice />
          <IconButton label={t("close")} path="M7 7l10 10M17 7L7 17" act={closeSheet} />
        </div>
        <Claims inSheet />
        {children}
      </div>
    </dialog>
  );
}

function keepFocusInside(dialog: HTMLElement, tab: KeyboardEvent) {
  const controls = dialog.querySelectorAll<HTMLElement>(
    "a, button:enabled, input, select, summary",
  );
  const stops = [...controls].filter(
    (control) => control.tabIndex >= 0 && !control.closest("details:not([open]) > :not(summary)"),
  );
  if (tab.shiftKey) stops.reverse();
  const focused = document.activeElement;
  const amongControls = focused !== dialog && dialog.contains(focused);
  if (amongControls && focused !== stops[stops.length - 1]) return;
  tab.preventDefault();
  stops[0].focus();
}
