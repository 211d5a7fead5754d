/**
 * An input method uses Enter and Escape for itself while a word is being composed. Safari ends the
 * composition before it reports the key, and only the key code gives that away.
 * @param {KeyboardEvent} event
 */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;
