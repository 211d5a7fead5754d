import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

/**
 * Markup as a tagged template. Whatever is interpolated stays text.
 * @type {(strings: TemplateStringsArray, ...values: unknown[]) => import("preact").VNode}
 */
export const html = /** @type {any} */ (htm).bind(h);
