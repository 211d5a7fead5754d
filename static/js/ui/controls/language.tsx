// The switch between languages, in which each goes by its own name.
import { boot } from "../../core/boot.ts";
import { language, setLanguage, t } from "../../core/i18n.ts";
import { usePlayer, useStore } from "../use-player.ts";

function useChangeLanguage() {
  const { dispatch, tongue } = usePlayer();
  return async (code: string) => {
    const language = await setLanguage(code, tongue);
    dispatch({ type: "language_set", language });
    return language;
  };
}

/** This is drawn as a globe, and opens the device's own list. */
export function LanguagePicker() {
  const changeLanguage = useChangeLanguage();
  useStore((s) => s.screen.language);
  const pick = async ({ currentTarget }: { currentTarget: HTMLSelectElement }) => {
    // An offline phone has kept its language, and must be able to pick the other one again.
    currentTarget.value = await changeLanguage(currentTarget.value);
  };
  return (
    <select
      class="language"
      aria-label={t("language")}
      translate={false}
      value={language()}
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
  const changeLanguage = useChangeLanguage();
  const code = boot.browser_lang;
  if (code === language()) return null;
  return (
    <button
      type="button"
      class="link"
      lang={code}
      translate={false}
      onClick={() => changeLanguage(code)}
    >
      {boot.languages[code]}
    </button>
  );
}
