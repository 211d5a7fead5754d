const KEPT_MS = 60_000;

/** Saves a file among the browser's downloads. */
export function save(file: File) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  // Safari asks first, and reads the file only after the answer.
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
