import { useEffect, useState } from "preact/hooks";
import { useStore } from "./use-viewer.ts";

/** Returns the whole seconds until the phase ends by itself, or null, and redraws as they pass. */
export function useSecondsLeft() {
  const endsAt = useStore((s) => s.server.endsAt);
  const [, redraw] = useState({});
  const left = (endsAt ?? 0) - performance.now();
  useEffect(() => {
    if (left < 1000) return;
    const timer = setTimeout(() => redraw({}), left % 1000);
    return () => clearTimeout(timer);
  });
  return endsAt === null ? null : Math.max(1, Math.ceil(left / 1000));
}
