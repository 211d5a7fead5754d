import type { Room } from "../../types";
import { PIGS, Pig } from "../../ui/art/pig.ts";
import { useWords } from "../../ui/use-words.ts";

const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** The sixteen pigs are one stop for the Tab key, and the arrow keys move among them. */
export function PigPicker({
  room,
  value,
  choose,
}: {
  room: Room | null;
  value: number;
  choose: (pig: number) => void;
}) {
  const t = useWords();
  const taken = room?.taken_pigs ?? [];
  return (
    <div class="pigs" role="toolbar" aria-label={t("join.pig")} onKeyDown={moveFocus}>
      {PIGS.map(({ key }, pig) => (
        <button
          type="button"
          aria-label={t(`pig.${key}`)}
          aria-pressed={pig === value}
          tabindex={pig === value ? 0 : -1}
          disabled={pig !== value && taken.includes(pig)}
          onClick={() => choose(pig)}
        >
          <Pig pig={pig} />
        </button>
      ))}
    </div>
  );
}

function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }) {
  const mirrored =
    getComputedStyle(event.currentTarget).direction === "rtl" && /Left|Right/.test(event.key);
  const step = ARROWS[event.key] * (mirrored ? -1 : 1);
  if (!step || event.altKey || event.metaKey) return;
  event.preventDefault();
  const free = [...event.currentTarget.querySelectorAll("button")].filter((pig) => !pig.disabled);
  const at = free.findIndex((pig) => pig.matches(":focus"));
  free[(at + step + free.length) % free.length].focus();
}
