import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/i18n.js";
import { html } from "../html.js";

/**
 * A button for something that hurts if it was a slip. It gives way to a question, and acts on yes.
 * @param {{label: string, question: string, yes: string, act: () => unknown}} props
 */
export function Confirm({ label, question, yes, act }) {
  const [asking, setAsking] = useState(/** @type {boolean | null} */ (null));
  const harmless = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // The button that had the focus has gone, so a second press of the key lands on a harmless one.
    if (asking !== null) harmless.current?.focus();
  }, [asking]);
  if (!asking) {
    return html`<button class="button" ref=${harmless} onClick=${() => setAsking(true)}>${label}</button>`;
  }
  const agree = async () => {
    await act();
    setAsking(false);
  };
  return html`<div class="panel stack" role="group" aria-label=${label}>
    <p role="alert">${question}</p>
    <div class="row">
      <button class="button danger" onClick=${agree}>${yes}</button>
      <button class="button" ref=${harmless} onClick=${() => setAsking(false)}>${t("cancel")}</button>
    </div>
  </div>`;
}
