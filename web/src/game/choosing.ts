/** The kind of puzzle that the next deal will be, and the levels that it can have. */
import { signal } from "@preact/signals";
import { LEVELS, type Level } from "../engine/puzzle";
import { levelsOf } from "./dealer";
import { game, sitting } from "./session";
import { CLASSIC_KIND, dealable, type Kind, kindOf } from "./state/kinds";

export const chosenKind = signal<Kind>(CLASSIC_KIND);

/** Every level, until the kernel says otherwise. None, if the rules allow no grid. */
export const levelsOnOffer = signal<readonly Level[]>(LEVELS);

export async function chooseKind(kind: Kind): Promise<void> {
  chosenKind.value = kind;
  // If the kernel cannot be loaded, the deal itself will say so.
  const levels = await levelsOf(kind).catch(() => LEVELS);
  if (chosenKind.value === kind) levelsOnOffer.value = levels;
}

/** Unless the player chooses another, it is the kind being played. */
export function forgetChoice(): void {
  const playing = game.peek();
  if (playing) chooseKind(dealable(kindOf(playing.layout)));
}

sitting.subscribe(forgetChoice);
