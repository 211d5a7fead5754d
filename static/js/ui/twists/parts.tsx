// What the twists' pictures are made of. A picture is measured in em.
import type { ComponentChildren } from "preact";
import { Card } from "../table/card.tsx";
import "./parts.css";

export const Cards = ({
  cards,
  ...look
}: {
  cards: string[];
  pictures?: boolean;
  prized?: boolean;
}) =>
  cards.map((card) => (
    <span class="twist-card">
      <Card card={card} {...look} />
    </span>
  ));

export const Piece = ({ children }: { children: ComponentChildren }) => (
  <span class="twist-piece">{children}</span>
);

export const Chip = ({ text }: { text: string }) => <b class="twist-chip">{text}</b>;
