import type { Player } from "../../types";
import type { Face } from "../art/pig.ts";
import { Pig } from "../art/pig.ts";
import { splitWhereItDiffers } from "./names.ts";
import "./portrait.css";

/** A name keeps its own direction, and a browser that translates the page leaves it alone. */
export const Name = ({ name }: { name: string }) => <bdi translate={false}>{name}</bdi>;

/** This is for a place so narrow that the name may be cut short. */
export function ShortName({ name, among }: { name: string; among: { name: string }[] }) {
  const parts = splitWhereItDiffers(
    name,
    among.map((other) => other.name),
  );
  if (parts.length === 1) return <Name name={name} />;
  return (
    <bdi class="split" translate={false}>
      {parts.map((part) => (
        <span>{part}</span>
      ))}
    </bdi>
  );
}

export const Portrait = ({ player, face }: { player: Player; face?: Face }) => (
  <>
    <span class="face">
      <Pig pig={player.pig} coat={player.coat} face={face} />
    </span>
    <Name name={player.name} />
  </>
);

/** A short text round a name. If it does not fit, the name is cut at its own end. */
export function Named({ write, name }: { write: (name: string) => string; name: string }) {
  const [before, after] = write("\0").split(/\u2068?\0\u2069?/);
  return (
    <span class="named-text">
      {before}
      <Name name={name} />
      {after}
    </span>
  );
}
