/** For instructors: the open puzzle with a goal, a tag and the allowed rules, as a link or a file. */

import { useSignal } from "@preact/signals";
import { python, Refusal } from "../../engine/python";
import { isOnThisMachine, linkTo } from "../../shell/router";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Toggle } from "../../ui/Toggle";
import { copyText } from "../../ui/transfer";
import { counted } from "../../ui/words";
import { downloadXml } from "../actions/download";
import { current, sentenceFor } from "../session";
import type { Exercise } from "../state/steps";

/** Each goal's name in a link, its label, and an example of its cells if it has any. */
const GOALS: Record<string, [label: string, cells?: string]> = {
  "every-solution": ["Find every solution"],
  "any-solution": ["Find a solution"],
  "no-solution": ["Show that there is no solution"],
  "must-be": ["Cells must hold these digits", "R3C5=7"],
  "cannot-be": ["Cells cannot hold all these digits at once", "R3C5=7"],
  "can-be": ["Cells can hold all these digits at once", "R3C5=7"],
  "need-not-be": ["Cells need not hold all these digits", "R3C5=7"],
  "one-value": ["Cells have one possible digit", "R3C5"],
  "several-values": ["Cells have several possible digits", "R3C5"],
};

const ASSUMING = ["must-be", "can-be", "one-value"];

interface Made {
  exercise: Exercise;
  link: string;
  xml: string;
  goal: string;
  trial: string;
}

export function ExerciseDialog({ onClose }: { onClose: () => void }) {
  const form = useSignal(current().work.exercise);
  const outcome = useSignal<Made | string>("");
  const { goal, cells, assume, rules, help, tag } = form.value;
  const example = GOALS[goal]?.[1];

  function set(change: Partial<Exercise>) {
    form.value = { ...form.value, ...change };
    outcome.value = "";
  }

  async function submit(event: Event) {
    event.preventDefault();
    const asked = form.value;
    const relevant = { cells: example ? cells : "", assume: assume && ASSUMING.includes(goal) };
    const result = await make({ ...asked, ...relevant }).catch(sentenceFor);
    if (form.value === asked) outcome.value = result;
  }

  const allow = (id: string, on: boolean) =>
    set({ rules: on ? [...rules, id] : rules.filter((other) => other !== id) });

  return (
    <Dialog title="Set an exercise" onClose={onClose}>
      <form class="exercise" onSubmit={submit}>
        <label>
          Goal
          <select
            class="field"
            value={goal}
            onChange={(it) => set({ goal: it.currentTarget.value })}
          >
            {Object.entries(GOALS).map(([name, [label]]) => (
              <option key={name} value={name}>
                {label}
              </option>
            ))}
          </select>
        </label>
        {example && (
          <Text label="Cells" value={cells} example={example} set={(cells) => set({ cells })} />
        )}
        {ASSUMING.includes(goal) && (
          <Toggle label="Assume a solution" on={assume} onChange={(assume) => set({ assume })} />
        )}
        <Text label="Tag" value={tag} example="Week 3" set={(tag) => set({ tag })} />
        <fieldset>
          <legend>Allowed rules</legend>
          {current().rules.map(({ id, title }) => (
            <label key={id}>
              <input
                type="checkbox"
                checked={rules.includes(id)}
                onChange={(event) => allow(id, event.currentTarget.checked)}
              />
              {title}
            </label>
          ))}
        </fieldset>
        <Toggle label="Offer help" on={help} onChange={(help) => set({ help })} />
        <button type="submit" class="button primary">
          Make the link
        </button>
        <div role="status" ref={(it) => void (outcome.value && it?.scrollIntoView())}>
          {typeof outcome.value === "string" ? outcome.value : <Result {...outcome.value} />}
        </div>
      </form>
    </Dialog>
  );
}

async function make(exercise: Exercise): Promise<Made> {
  const made = await python<Made>("exercises.set_exercise", { exercise });
  const trial = await python<number>("exercises.try_exercise", { exercise }).then(
    (steps) => `It can be done in ${counted(steps, "step")}.`,
    (error) => {
      if (!(error instanceof Refusal)) throw error;
      return `Take care: Ninefold found no proof. ${sentenceFor(error)}`;
    },
  );
  return { ...made, exercise, link: linkTo(made.link), trial };
}

function Result({ exercise, link, xml, goal, trial }: Made) {
  const label = useSignal("Copy link");
  const copy = async () => (label.value = (await copyText(link)) ? "Copied" : "Copy it by hand");
  return (
    <div class="made">
      <p>
        Students are to show that {goal}. {trial}
      </p>
      <input
        class="field"
        aria-label="The exercise’s link"
        readOnly
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
      {isOnThisMachine() && (
        <p class="remark">
          This link leads to your own computer, which your students cannot reach. They can paste it
          into the Prove page of any Ninefold site, or you can make it on a site that they can
          reach.
        </p>
      )}
      <div class="button-row">
        <Button look="small" icon="copy" onClick={copy}>
          {label}
        </Button>
        <Button
          look="small"
          icon="download"
          onClick={() => downloadXml(exercise.tag, "exercise", xml)}
        >
          Assignment file
        </Button>
      </div>
    </div>
  );
}

interface TextProps {
  label: string;
  value: string;
  example: string;
  set: (value: string) => void;
}

function Text({ label, value, example, set }: TextProps) {
  return (
    <label>
      {label}
      <input
        class="field"
        value={value}
        maxLength={200}
        placeholder={`Such as ${example}`}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );
}
