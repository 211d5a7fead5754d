import { useWords } from "../use-words.ts";

interface Props {
  label: string;
  value: string;
  type: (value: string) => void;
  store: () => void;
  capitals?: boolean;
}

/** Shows a draft from `useDraft`. */
export const DraftField = ({ label, value, type, store, capitals }: Props) => (
  <input
    class={`field ${capitals ? "capitals" : ""}`}
    dir="auto"
    autocomplete="off"
    enterkeyhint="done"
    value={value}
    onInput={({ currentTarget }) => type(currentTarget.value)}
    onChange={store}
    placeholder={label}
    aria-label={label}
  />
);

export function Problem({ error }: { error?: string }) {
  const t = useWords();
  return (
    <p class="problem" role="alert">
      {error && t.explain(error)}
    </p>
  );
}
