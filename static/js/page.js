// What the server told this page, and what the browser remembers for it.

/** @type {import("./types").Boot} */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "{}");

/**
 * Storage throws in some embedded browsers. The history entry then stands in: it outlives a reload.
 * @param {"localStorage" | "sessionStorage"} name
 */
const shelf = (name) => ({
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

export const browser = shelf("localStorage");
export const tab = shelf("sessionStorage");

// `randomUUID` is missing over plain http.
export const secret = () => crypto.getRandomValues(new Uint32Array(5)).join("-");
