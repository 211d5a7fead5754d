import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../core/i18n.js";
import { html } from "../html.js";

/**
 * A button for something that hurts if it was a slip. It gives way to a question, and acts on yes.
 * @param {{label: string, question: string, yes: string, act: () => unknown}} props
 */
export function Confirm({ label, question, yes, act }) {
  const [asking, setAsking] = useState(/** @type {boolean | null} */ (null));
  const opener = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (asking === false) opener.current?.focus();
  }, [asking]);
  if (asking)
    return html`<${Question} ...${{ label, question, yes, act }} done=${() => setAsking(false)} />`;
  return html`<button class="button" ref=${opener} onClick=${() => setAsking(true)}>${label}</button>`;
}

/** @param {{label: string, question: string, yes: string, act: () => unknown, done: () => void}} props */
export function Question({ label, question, yes, act, done }) {
  const harmless = useRef(/** @type {HTMLElement | null} */ (null));
  // A second press of the key that brought the question up lands on the harmless answer.
  useLayoutEffect(() => harmless.current?.focus(), []);
  const agree = async () => {
    await act();
    done();
  };
  return html`<div class="panel stack" role="group" aria-label=${label}>
    <p role="alert">${question}</p>
    <div class="row">
      <button class="button danger" onClick=${agree}>${yes}</button>
      <button class="button" ref=${harmless} onClick=${done}>${t("cancel")}</button>
    </div>
  </div>`;
}
