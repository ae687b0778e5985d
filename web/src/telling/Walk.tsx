/** An argument, one inference at a time. The caller draws the current one on its board. */
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, IconButton } from "../ui/Button";
import type { Inference } from "./inference";
import { LegendButton } from "./Legend";
import { Words } from "./Words";
import "./telling.css";

interface Props {
  inferences: readonly Inference[];
  index: number;
  onIndex: (index: number) => void;
  heading?: ComponentChildren;
  /** The step in the forums’ notation, which the legend also shows. */
  eureka?: string;
  /** What Next becomes at the last inference. Without it, Next rests there. */
  onward?: { label: string; go: () => void };
  /** Buttons for this inference. They stand clear of Next, so that a second tap misses them. */
  children?: ComponentChildren;
}

export function Walk(props: Props) {
  const { inferences, index, onIndex, heading, eureka, onward, children } = props;
  const { text = "", supposing = [] } = inferences[index] ?? {};
  const told = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => told.current?.scrollTo(0, 0), [index]);
  const atEnd = index + 1 >= inferences.length;
  return (
    <div class="walk walking">
      {heading}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: long text must scroll by keyboard */}
      <div ref={told} class="told" aria-live="polite" tabIndex={0}>
        {supposing.length > 0 && (
          <p class="supposing">
            <strong>Supposing</strong> {supposing.join(", and ")}
          </p>
        )}
        <p key={index} class="sentence">
          <Words text={text} />
        </p>
      </div>
      <div class="paging">
        {inferences.length > 1 && (
          <IconButton
            look="small square"
            icon="back"
            label="Back"
            aria-disabled={index === 0}
            onClick={() => index > 0 && onIndex(index - 1)}
          />
        )}
        <LegendButton {...{ inferences, eureka }} />
        <span class="actions">{children}</span>
        {(inferences.length > 1 || onward) && (
          <Button
            look={atEnd && !onward ? "small" : "small primary"}
            aria-disabled={atEnd && !onward}
            onClick={() => (atEnd ? onward?.go() : onIndex(index + 1))}
          >
            {atEnd && onward ? onward.label : "Next"}
          </Button>
        )}
      </div>
      {inferences.length > 1 && (
        <progress aria-label="The argument so far" value={index + 1} max={inferences.length} />
      )}
    </div>
  );
}
