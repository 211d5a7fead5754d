/**
 * Storage throws when it is full, and in some embedded browsers. The tab's storage then stands in,
 * and failing that the history entry, which outlives a reload.
 * `prefix` keeps one player's keys apart from another's.
 */
export function storage(name: "localStorage" | "sessionStorage", prefix = "") {
  const places = [name, "sessionStorage"] as const;
  return {
    get(key: string): string | undefined {
      // What is in a stand-in was written later, when the usual place had failed.
      const found = places.map((it) => attempt(() => window[it].getItem(`spoons.${prefix}${key}`)));
      return history.state?.[prefix + key] ?? found[1] ?? found[0] ?? undefined;
    },
    set(key: string, value: string) {
      const full = `spoons.${prefix}${key}`;
      attempt(() => sessionStorage.removeItem(full));
      const stored = places.some((it) =>
        attempt(() => {
          window[it].setItem(full, value);
          return true;
        }),
      );
      if (stored && history.state?.[prefix + key] === undefined) return;
      history.replaceState({ ...history.state, [prefix + key]: stored ? undefined : value }, "");
    },
  };
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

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
