import type { Cell } from "../board/geometry";
import type { Game } from "./state/game";

export function WhyLink(_: { game: Game; cell: Cell }) {
  return null;
}
