/**
 * Storage throws in some embedded browsers. The history entry then stands in: it outlives a reload.
 * @param {"localStorage" | "sessionStorage"} name
 * @param {string} [prefix] keeps one player's keys apart from another's.
 */
export const storage = (name, prefix = "") => ({
  /** @type {(key: string) => string | undefined} */
  get(key) {
    try {
      return window[name].getItem(`spoons.${prefix}${key}`) ?? history.state?.[prefix + key];
    } catch {
      return history.state?.[prefix + key];
    }
  },
  /** @type {(key: string, value: string) => void} */
  set(key, value) {
    try {
      window[name].setItem(`spoons.${prefix}${key}`, value);
    } catch {
      history.replaceState({ ...history.state, [prefix + key]: value }, "");
    }
  },
});

export function storageWorks() {
  try {
    localStorage.setItem("spoons.probe", "");
    localStorage.removeItem("spoons.probe");
    return true;
  } catch {
    return false;
  }
}

// These hold what belongs to the device, such as its language. A player has a memory of their own.
export const browserStorage = storage("localStorage");
export const tabStorage = storage("sessionStorage");

// `crypto.randomUUID` would do, but it is missing over plain http.
export const newToken = () => crypto.getRandomValues(new Uint32Array(5)).join("-");
