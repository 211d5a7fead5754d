/**
 * Storage throws in some embedded browsers. The history entry then stands in: it outlives a reload.
 * @param {"localStorage" | "sessionStorage"} name
 */
const storage = (name) => ({
  /** @type {(key: string) => string | undefined} */
  get(key) {
    try {
      return window[name].getItem(`spoons.${key}`) ?? history.state?.[key];
    } catch {
      return history.state?.[key];
    }
  },
  /** @type {(key: string, value: string) => void} */
  set(key, value) {
    try {
      window[name].setItem(`spoons.${key}`, value);
    } catch {
      history.replaceState({ ...history.state, [key]: value }, "");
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

export const browserStorage = storage("localStorage");
export const tabStorage = storage("sessionStorage");

// `crypto.randomUUID` would do, but it is missing over plain http.
export const newToken = () => crypto.getRandomValues(new Uint32Array(5)).join("-");
