import { useEffect, useState } from "preact/hooks";

const IDLE_MS = 4000;
const STIRS = ["pointermove", "pointerdown", "keydown"];

/** Says whether nobody has touched this device for a few seconds. */
export function useIdle() {
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    let timer = 0;
    function stir() {
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(() => setIdle(true), IDLE_MS);
    }
    stir();
    for (const event of STIRS) addEventListener(event, stir);
    return () => {
      clearTimeout(timer);
      for (const event of STIRS) removeEventListener(event, stir);
    };
  }, []);
  return idle;
}
