import { useLayoutEffect, useRef } from "preact/hooks";
import type { Placing } from "../protocol";
import { colourOf } from "../ui/art/coats.ts";
import { Sprite } from "../ui/art/sprite.tsx";
import { Name } from "../ui/people/portrait.tsx";
import { useWords } from "../ui/use-words.ts";
import "./leaderboard.css";

const EASING = "cubic-bezier(0.5, 0, 0.2, 1)";
const SLIDE_MS = 900;
// In a heat the leaders can change every second, and must be still for long enough to be read.
const QUICK_SLIDE_MS = 350;

/** Rows slide from where they were to where they are. A newcomer rises from below the last. */
function useReshuffle(ids: string[], duration: number) {
  const list = useRef<HTMLOListElement>(null);
  const drawn = useRef(ids);
  useLayoutEffect(() => {
    const before = drawn.current;
    drawn.current = ids;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    ids.forEach((id, row) => {
      const isNew = !before.includes(id);
      const rows = (isNew ? ids.length - 1 : before.indexOf(id)) - row;
      if (rows === 0 && !isNew) return;
      const from = { transform: `translateY(${rows * 100}%)`, opacity: isNew ? 0 : 1 };
      list.current?.children[row].animate([from, { transform: "none", opacity: 1 }], {
        duration,
        easing: EASING,
      });
    });
  }, [ids.join()]);
  return list;
}

/** With `most`, each row has a bar, which is full at that many points. */
export function Leaderboard({
  rows,
  most,
}: {
  rows: (Placing & { gained?: number })[];
  most?: number;
}) {
  const t = useWords();
  const list = useReshuffle(
    rows.map((row) => row.id),
    most ? SLIDE_MS : QUICK_SLIDE_MS,
  );
  return (
    <ol class="board" ref={list} aria-label={t("standings.leaders")}>
      {rows.map(({ id, name, pig, coat, place, points, gained }) => {
        const leads = place === 1 && points > 0;
        const bar = most && {
          transform: `scaleX(${points / most})`,
          background: colourOf({ pig, coat }),
        };
        return (
          <li key={id} class={leads ? "leads" : ""} data-player={id}>
            <span class="nth">{points > 0 && place}</span>
            <Sprite pig={pig} coat={coat} face={leads ? "happy" : "rest"} />
            <span class="label">
              <Name name={name} />
            </span>
            {bar && (
              <span class="track">
                <i style={bar} />
              </span>
            )}
            {bar && <span class="gained">{!!gained && t("tv.gained", { count: gained })}</span>}
            <b>{points}</b>
          </li>
        );
      })}
    </ol>
  );
}
