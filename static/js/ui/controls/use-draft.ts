import { useLayoutEffect, useRef, useState } from "preact/hooks";

/**
 * Holds what is being typed until the room has it, and otherwise follows the room's value. It is
 * stored when the field is left, and when its sheet is closed. `send` returns any refusal's code.
 */
export function useDraft<Value>(
  stored: Value,
  send: (value: Value) => Promise<string | undefined>,
) {
  const draft = useRef<Value | null>(null);
  const [{ error }, redraw] = useState({ error: "" });

  function type(value: Value) {
    draft.current = value;
    redraw({ error: "" });
  }

  async function store() {
    const sent = draft.current;
    const error = (sent !== null && (await send(sent))) || "";
    if (!error && draft.current === sent) draft.current = null;
    redraw({ error });
    return !error;
  }

  useLayoutEffect(() => store, []);
  return { value: draft.current ?? stored, error, type, store };
}
