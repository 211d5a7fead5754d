/**
 * An input method uses Enter and Escape for itself while a word is being composed. Safari ends the
 * composition before it reports the key, and only the key code gives that away.
 */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229;
