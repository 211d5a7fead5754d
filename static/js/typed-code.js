// A room's code has no vowels, which is how it is told from the words around it.
const CODE_AS_A_WORD = /(?:^|[^A-Z])([B-DF-HJ-NPR-TV-XZ]{5})(?![A-Z])/g;

/**
 * Finds the code in whatever was typed or pasted: a link, a whole invitation, or the bare letters.
 * @param {string} typed
 */
export function codeIn(typed) {
  const text = typed.normalize("NFKC").toUpperCase().replace(/%2F/g, "/").replace(/%20/g, " ");
  const inLink = text.match(/\/R\/((?:[\s-]*[A-Z]){5})/)?.[1];
  const words = [...text.matchAll(CODE_AS_A_WORD)].map((found) => found[1]);
  const inWords = words.filter((word) => word !== "HTTPS").pop();
  return (inLink ?? inWords ?? text).replace(/[^A-Z]/g, "");
}
