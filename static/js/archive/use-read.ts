import { useEffect, useState } from "preact/hooks";
import type { Api } from "./api.ts";

/** Reads a route, and again at each new `version`. What was read stays on show meanwhile. */
export function useRead<T>(api: Api, path: string, version: number) {
  const [answer, setAnswer] = useState<{ data?: T; error?: string }>({});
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
