// A sheet slides up over a screen. iOS 15.0 and Firefox 91 have no modal dialogs, so this closes on
// Escape and looks after the focus by itself.

import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../core/i18n.js";
import { IconButton } from "../controls/controls.js";
import { html } from "../html.js";
import { isComposing } from "../input/composing.js";
import { focusScreen } from "../input/focus.js";
import { Claims } from "../people/claims.js";
import { Notice } from "../status/notice.js";
import { usePlayer } from "../use-player.js";
import "./sheet.css";

/** @param {{title: string, look?: "tall" | "opaque", children: unknown}} props */
export function Sheet({ title, look, children }) {
  const { closeSheet, pane } = usePlayer();
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const dialog = /** @type {HTMLElement} */ (ref.current);
    const opener = /** @type {HTMLElement} */ (document.activeElement);
    const listen = (/** @type {KeyboardEvent} */ event) => {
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
      if (opener.isConnected && opener !== document.body) opener.focus();
      else focusScreen(pane);
    };
  }, []);
  const closeOnBackdrop = (/** @type {Event} */ event) =>
    event.target === event.currentTarget && closeSheet();
  return html`<dialog ref=${ref} role="dialog" aria-modal="true" aria-label=${title} tabindex="-1"
    class=${look} onClick=${closeOnBackdrop}>
    <div class="stack">
      <div class="top">
        <h2><bdi>${title}</bdi></h2>
        <${Notice} />
        <${IconButton} label=${t("close")} path="M7 7l10 10M17 7L7 17" act=${closeSheet} />
      </div>
      <${Claims} inSheet />
      ${children}
    </div>
  </dialog>`;
}

/** @type {(dialog: HTMLElement, tab: KeyboardEvent) => void} */
function keepFocusInside(dialog, tab) {
  const controls = /** @type {NodeListOf<HTMLElement>} */ (
    dialog.querySelectorAll("a, button:enabled, input, select, summary")
  );
  const stops = [...controls].filter((control) => control.tabIndex >= 0);
  if (tab.shiftKey) stops.reverse();
  const focused = document.activeElement;
  const amongControls = focused !== dialog && dialog.contains(focused);
  if (amongControls && focused !== stops[stops.length - 1]) return;
  tab.preventDefault();
  stops[0].focus();
}
