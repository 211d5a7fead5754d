// Finding names, and telling them apart where there is room for only a part of each.

// A name cut to fit still shows about this many letters.
const SHOWN = 4;
const JOINED = /[\u0600-\u08ff]/;

/**
 * Splits a name that begins like another at the table, so that its start can be cut short and the
 * part that differs kept: "Christopher " and "Smith". Any other name comes back in one piece.
 */
export function splitWhereItDiffers(name: string, names: string[]): string[] {
  // A letter stays with its accents and vowel signs.
  const lettersOf = (text: string) => [...(text.match(/\P{M}\p{M}*/gu) ?? [])];
  const letters = lettersOf(name);
  const sharedWith = (other: string) => {
    const theirs = lettersOf(other);
    const differs = letters.findIndex((letter, i) => letter !== theirs[i]);
    return differs === -1 ? 0 : differs;
  };
  const shared = Math.max(0, ...names.map(sharedWith));
  if (shared < SHOWN) return [name];
  const word = letters.lastIndexOf(" ", shared) + 1;
  const cut = word > 0 && shared - word < 2 ? word : shared;
  // Joined letters change their shapes if they are parted, so such a word stays whole.
  if (cut !== word && JOINED.test(letters[cut] ?? "")) return [name];
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")];
}

/** Leaves out case, accents and spacing, so that "jose" finds "José". */
export const searchable = (name: string) =>
  name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|\s/g, "")
    .toLowerCase();
