// The two ways through a long list of people: by name, and page by page.
import { useWords } from "../use-words.ts";
import "./pages.css";

export function NameSearch({ value, set }: { value: string; set: (value: string) => void }) {
  const t = useWords();
  return (
    <input
      class="field"
      type="search"
      dir="auto"
      autocomplete="off"
      maxLength={100}
      value={value}
      onInput={({ currentTarget }) => set(currentTarget.value)}
      placeholder={t("people.search")}
      aria-label={t("people.search")}
    />
  );
}

export function Pages({
  page,
  pages,
  turnTo,
}: {
  page: number;
  pages: number;
  turnTo: (page: number) => void;
}) {
  const t = useWords();
  if (pages <= 1) return null;
  return (
    <div class="pages">
      <button class="button" disabled={page === 0} onClick={() => turnTo(page - 1)}>
        {t("people.back")}
      </button>
      <small role="status">{t("people.page", { page: page + 1, pages })}</small>
      <button class="button" disabled={page >= pages - 1} onClick={() => turnTo(page + 1)}>
        {t("people.next")}
      </button>
    </div>
  );
}
