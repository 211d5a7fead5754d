// Controls that know nothing of the game.
import "./controls.css";

export const IconButton = ({
  label,
  path,
  act,
}: {
  label: string;
  path: string;
  act: () => void;
}) => (
  <button class="icon" aria-label={label} onClick={act}>
    <svg viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  </button>
);

/** Offers a few values. Without `choose` it shows only the present one. */
export function Choice<T>({
  title,
  options,
  value,
  choose,
  note,
}: {
  title: string;
  options: [T, string][];
  value: T;
  choose?: false | ((value: T) => void);
  note?: string | false;
}) {
  const chosen = options.find(([option]) => option === value)?.[1];
  if (!choose)
    return (
      <p>
        <b>
          {title}: {chosen}
        </b>
        <small>{note}</small>
      </p>
    );
  return (
    <fieldset class="choice">
      <legend>{title}</legend>
      <div>
        {options.map(([option, label]) => (
          <button aria-pressed={option === value} onClick={() => choose(option)}>
            {label}
          </button>
        ))}
      </div>
      {note && <small>{note}</small>}
    </fieldset>
  );
}

export function Switch({
  title,
  note,
  on,
  set,
}: {
  title: string;
  note?: string | false;
  on: boolean;
  set: (on: boolean) => void;
}) {
  return (
    <button class="switch" role="switch" aria-checked={on} onClick={() => set(!on)}>
      <span>
        {title}
        {note && <small>{note}</small>}
      </span>
      <i />
    </button>
  );
}
