import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Board } from "../board/Board";
import { squaresOf } from "../board/square";
import { kernel } from "../engine/kernel";
import { python } from "../engine/python";

export function GameView() {
  const line = useSignal(".".repeat(81));
  useEffect(() => {
    kernel().then(async (it) => {
      line.value = (await it.deal("easy")).givens;
      const t = performance.now();
      console.log(
        JSON.stringify(await python("puzzles.read", { text: line.value })),
        performance.now() - t,
      );
    });
  }, []);
  return (
    <div style="width:600px">
      <Board label="Sudoku" squares={squaresOf(line.value)} />
    </div>
  );
}
