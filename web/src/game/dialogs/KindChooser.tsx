/** Size and rules, folded into one line until they are asked for. */
import { Button } from "../../ui/Button";
import { Choice } from "../../ui/Choice";
import { Icon } from "../../ui/Icon";
import {
  dealable,
  isClassic,
  type Kind,
  kindName,
  rulesOnOffer,
  SIZES_ON_OFFER,
  sentencesOf,
  titleOf,
} from "../state/kinds";

interface Props {
  kind: Kind;
  onChange: (kind: Kind) => void;
  open: boolean;
}

export function KindChooser({ kind, onChange, open }: Props) {
  const { size, rules } = kind;
  const toggled = (rule: string) =>
    rules.includes(rule) ? rules.filter((other) => other !== rule) : [...rules, rule];
  return (
    <details class="kinds" open={open}>
      <summary class="item">
        <span>
          <strong>{isClassic(kind) ? "Classic 9×9" : kindName(kind)}</strong>{" "}
          <span class="quiet">Other sizes, Killer, jigsaw and more</span>
        </span>
        <Icon name="forward" />
      </summary>
      <Choice
        label="Size"
        options={SIZES_ON_OFFER.map(String)}
        value={String(size)}
        onChange={(side) => onChange(dealable({ size: Number(side), rules }))}
      />
      <div class="button-row" role="group" aria-label="Rules">
        {rulesOnOffer(size).map((rule) => (
          <Button
            key={rule}
            look="small"
            aria-pressed={rules.includes(rule)}
            onClick={() => onChange(dealable({ size, rules: toggled(rule) }))}
          >
            {titleOf(rule)}
          </Button>
        ))}
      </div>
      <p class="quiet">{sentencesOf(kind).join(" ")}</p>
    </details>
  );
}
