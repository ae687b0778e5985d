import { useSignal } from "@preact/signals";
import { digitsOf } from "../../board/geometry";
import { Button } from "../../ui/Button";
import { Waiting } from "../../ui/Waiting";
import { WhyRefusedLink } from "../WhyLink";
import { applyRepair, explain, type Finding, playTyped, type Repair } from "./entry";
import { typed } from "./sheet";

const VERDICTS = {
  clash: "Two givens clash.",
  none: "This puzzle has no solution.",
  multiple: "This puzzle has more than one solution.",
};

const LIKELY_CAUSES = {
  none: "Look for a given that was mistyped.",
  multiple: "Look for a given that was left out.",
};

const FIRST_FEW = 3;

export function FindingText({ finding }: { finding: Finding }) {
  if (finding.kind === "working") return <Waiting>{finding.text}</Waiting>;
  if (finding.kind === "refused") return <Refused {...finding} />;
  return (
    <>
      <p>{finding.text}</p>
      {finding.kind === "remark" && (
        <div class="button-row">
          <Button look="small primary" onClick={playTyped}>
            Start this puzzle
          </Button>
        </div>
      )}
      {finding.kind === "trouble" && finding.retry && <Retry onClick={finding.retry} />}
    </>
  );
}

function Refused({ flaw, diagnosis }: Extract<Finding, { kind: "refused" }>) {
  const known = typeof diagnosis === "string" ? undefined : diagnosis;
  return (
    <>
      <p>
        <strong>{VERDICTS[flaw]}</strong>
      </p>
      <p class="cause">
        {flaw === "clash" ? namedClashes() : (known?.reason ?? LIKELY_CAUSES[flaw])}{" "}
        {typed.value.layout.isClassic && <WhyRefusedLink givens={typed.value.givens} />}
      </p>
      {diagnosis === "pending" && <Waiting>Looking for the slip…</Waiting>}
      {diagnosis === "failed" && (
        <>
          <p class="quiet">The fuller diagnosis could not be loaded.</p>
          <Retry onClick={() => explain(flaw)} />
        </>
      )}
      {known && <Repairs repairs={known.repairs} />}
    </>
  );
}

function Repairs({ repairs }: { repairs: Repair[] }) {
  const all = useSignal(false);
  if (!repairs.length) return <p class="quiet">No small change mends it.</p>;
  return (
    <>
      <p class="quiet">
        {repairs.length === 1 ? "This change leaves" : "Any one of these leaves"} exactly one
        solution:
      </p>
      <div class="button-row">
        {repairs.slice(0, all.value ? undefined : FIRST_FEW).map((repair) => (
          <Button key={repair.repaired} look="small" onClick={() => applyRepair(repair)}>
            {repair.text}
          </Button>
        ))}
        {repairs.length > FIRST_FEW && (
          <Button look="small plain" onClick={() => (all.value = !all.value)}>
            {all.value ? "Fewer" : `${repairs.length - FIRST_FEW} more`}
          </Button>
        )}
      </div>
    </>
  );
}

function Retry({ onClick }: { onClick: () => void }) {
  return (
    <div class="button-row">
      <Button look="small primary" onClick={onClick}>
        Retry
      </Button>
    </div>
  );
}

function namedClashes(): string {
  const digits = digitsOf(typed.value.givens);
  const { layout } = typed.value;
  const pairs = layout.clashes(digits);
  const named = pairs.slice(0, FIRST_FEW).map(([a, b]) => {
    const { kind, name } = layout.groupOf(a, b) ?? {};
    const where = kind === "move" ? `, ${name} apart` : ` in ${name}`;
    const both = `${layout.cellName(a)} and ${layout.cellName(b)}`;
    return `${both} both hold ${layout.symbol(digits[a] ?? 0)}${where}.`;
  });
  const rest = pairs.length > FIRST_FEW ? " The other clashes are marked on the board." : "";
  return named.join(" ") + rest;
}
