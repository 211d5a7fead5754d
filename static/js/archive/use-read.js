import { useEffect, useState } from "preact/hooks";

/**
 * Reads a route, and again at each new `version`. What was read stays on show meanwhile.
 * @template T
 * @param {import("./api.js").Api} api
 * @param {string} path
 * @param {number} version
 */
export function useRead(api, path, version) {
  const [answer, setAnswer] = useState(/** @type {{data?: T, error?: string}} */ ({}));
  useEffect(() => {
    let current = true;
    api
      .read(path)
      .then((response) => response.json())
      .then(
        (data) => current && setAnswer({ data }),
        ({ message }) => current && setAnswer({ error: message || "unavailable" }),
      );
    return () => {
      current = false;
    };
  }, [path, version]);
  return answer;
}
