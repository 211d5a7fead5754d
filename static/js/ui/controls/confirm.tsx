import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../use-words.ts";

/**
 * A button for something that hurts if it was a slip. It gives way to a question, and acts on yes.
 */
export function Confirm({
  label,
  question,
  yes,
  act,
}: {
  label: string;
  question: string;
  yes: string;
  act: () => unknown;
}) {
  const [asking, setAsking] = useState<boolean | null>(null);
  const opener = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (asking === false) opener.current?.focus();
  }, [asking]);
  if (asking)
    return (
      <Question
        label={label}
        question={question}
        yes={yes}
        act={act}
        done={() => setAsking(false)}
      />
    );
  return (
    <button class="button" ref={opener} onClick={() => setAsking(true)}>
      {label}
    </button>
  );
}

export function Question({
  label,
  question,
  yes,
  act,
  done,
}: {
  label: string;
  question: string;
  yes: string;
  act: () => unknown;
  done: () => void;
}) {
  const t = useWords();
  const harmless = useRef<HTMLButtonElement>(null);
  // A second press of the key that brought the question up lands on the harmless answer.
  useLayoutEffect(() => harmless.current?.focus(), []);
  const agree = async () => {
    await act();
    done();
  };
  return (
    <div class="panel stack" role="group" aria-label={label}>
      <p role="alert">{question}</p>
      <div class="row">
        <button class="button danger" onClick={agree}>
          {yes}
        </button>
        <button class="button" ref={harmless} onClick={done}>
          {t("cancel")}
        </button>
      </div>
    </div>
  );
}
