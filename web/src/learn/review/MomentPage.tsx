/** The board at one moment of a game, with the way on from there or why a digit was wrong. */
import { useSignal } from "@preact/signals";
import type { Game } from "../../game/state/game";
import { puzzleLine } from "../../game/state/position";
import type { Argument, HintStep } from "../../telling/hints";
import { inferencesOf, requestHint, requestWhyNot, stepAt } from "../../telling/hints";
import { Legend } from "../../telling/Legend";
import { StepHeading } from "../../telling/StepHeading";
import { Walk } from "../../telling/Walk";
import type { Moment } from "../calls";
import { Desk, Stage } from "../Desk";
import { Loading } from "../Loading";

interface Props {
  game: Game;
  moment: Moment;
  title: string;
  /** The review's. */
  address: string;
}

type Told = Argument | HintStep;

export function MomentPage(props: Props) {
  const { game, moment, title, address } = props;
  const board = game.layout.line(moment.board);
  const load = async (): Promise<Told[]> =>
    moment.wrong
      ? [await requestWhyNot(board, ...moment.wrong)]
      : (await requestHint({ givens: puzzleLine(game), board })).steps;
  return (
    <Desk title={title} back={{ label: "The review", href: address }}>
      <Loading key={`${title} ${moment.at}`} load={load} waiting="Thinking…">
        {(steps) => <Replay {...props} steps={steps} />}
      </Loading>
    </Desk>
  );
}

function Replay({ game, moment, address, steps }: Props & { steps: Told[] }) {
  const index = useSignal(0);
  const inferences = inferencesOf(steps);
  const { step, number } = stepAt(steps, index.value);
  const candidates = step.candidates.map((mask, cell) =>
    step.pencilled.includes(cell) ? mask : 0,
  );
  const scene = { puzzle: puzzleLine(game), board: moment.board, candidates };
  return (
    <>
      <Stage label="Your board then" scene={scene} step={inferences[index.value]} />
      <section class="panel">
        <Walk
          inferences={inferences}
          index={index.value}
          onIndex={(to) => (index.value = to)}
          heading={"title" in step && <StepHeading {...{ step, number }} count={steps.length} />}
          eureka={"eureka" in step ? step.eureka : undefined}
          onward={{ label: "Done", go: () => location.assign(address) }}
        />
      </section>
      <div class="margin">
        <Legend inferences={inferences} />
      </div>
    </>
  );
}
