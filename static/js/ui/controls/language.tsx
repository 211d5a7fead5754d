// The switch between languages, in which each goes by its own name.

import { boot } from "../../core/boot.ts";
import { useViewer } from "../use-viewer.ts";
import { useWords } from "../use-words.ts";

/** This is drawn as a globe, and opens the device's own list. */
export function LanguagePicker() {
  const t = useWords();
  const { setLanguage } = useViewer();
  const pick = async ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    // An offline phone has kept its language, and must be able to pick the other one again.
    currentTarget.value = await setLanguage(currentTarget.value);
  };
  return (
    <select
      class="language"
      aria-label={t("language")}
      translate={false}
      value={t.language}
      onChange={pick}
    >
      {Object.entries(boot.languages).map(([code, name]) => (
        <option value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** Someone who cannot read the page is one tap from their browser's own language. */
export function LanguageShortcut() {
  const t = useWords();
  const { setLanguage } = useViewer();
  const code = boot.browser_lang;
  if (code === t.language) return null;
  return (
    <button
      type="button"
      class="link"
      lang={code}
      translate={false}
      onClick={() => setLanguage(code)}
    >
      {boot.languages[code]}
    </button>
  );
}
