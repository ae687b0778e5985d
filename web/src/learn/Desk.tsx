/** A board with a panel beside or beneath it, as every part of a lesson and a review has. */
import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { Board } from "../board/Board";
import { type Digit, digitsOf } from "../board/geometry";
import { readLine } from "../board/layout";
import { flagged, squaresOf } from "../board/square";
import type { Demonstration } from "../telling/inference";
import { Legend } from "../telling/Legend";
import { Walk } from "../telling/Walk";
import { Icon } from "../ui/Icon";

interface DeskProps {
  title: string;
  back: { label: string; href: string };
  tabs?: ComponentChildren;
  children: ComponentChildren;
}

export function Desk({ title, back, tabs, children }: DeskProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <article class="desk">
      <header>
        <a class="button plain square" href={back.href} aria-label={back.label} title={back.label}>
          <Icon name="back" />
        </a>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {tabs}
      </header>
      {children}
    </article>
  );
}

type BoardProps = Omit<ComponentProps<typeof Board>, "squares" | "layout">;

interface StageProps extends BoardProps {
  scene: Omit<Demonstration, "inferences">;
  /** If set, the other digits' candidates fade. */
  only?: Digit;
}

export function Stage({ scene, only = 0, ...rest }: StageProps) {
  const { layout, cells } = useMemo(() => readLine(scene.puzzle), [scene.puzzle]);
  const digits = digitsOf(scene.board);
  const equal = layout.cells.filter((cell) => only && digits[cell] === only);
  const squares = squaresOf(cells, scene.board, scene.candidates ?? undefined);
  return (
    <div class={only ? "stage filtered" : "stage"}>
      <Board
        {...rest}
        {...{ layout }}
        squares={flagged(squares, "equal", equal)}
        lit={only}
        numbered
      />
    </div>
  );
}

interface ShownProps extends Pick<ComponentProps<typeof Walk>, "heading" | "onward"> {
  label: string;
  shown: Demonstration;
  /** Called when the last inference is reached. */
  onSeen?: () => void;
}

/** A demonstration, walked from its first inference. */
export function Shown({ label, shown, onSeen, ...rest }: ShownProps) {
  const index = useSignal(0);
  const { inferences } = shown;
  const atEnd = index.value + 1 === inferences.length;
  useEffect(() => (atEnd ? onSeen?.() : undefined), [atEnd]);
  return (
    <>
      <Stage label={label} scene={shown} step={inferences[index.value]} />
      <section class="panel">
        <Walk
          {...{ inferences }}
          index={index.value}
          onIndex={(to) => (index.value = to)}
          {...rest}
        />
      </section>
      <div class="margin">
        <Legend inferences={inferences} />
      </div>
    </>
  );
}
