/** Several devices play, and pass exports about in any order. */
import { expect, test, vi } from "vitest";
import { digitsOf } from "../board/geometry";
import { exportSaves, importSaves } from "../storage/backup";
import { Draft } from "../storage/draft";
import { elapsedIn, everyGame, games, saveClock, savedGames, unfinishedGames } from "./library";
import { type Game, isSolved, newGame, undo } from "./state/game";
import { place } from "./state/moves";
import { boardOf } from "./state/position";
import { winsAmong } from "./state/records";
import { FRESH, filled, GIVENS, SOLUTION } from "./state/samples";

vi.stubGlobal("addEventListener", () => {});
vi.stubGlobal("removeEventListener", () => {});

/** Runs what it is given with this device's storage in place. */
function newDevice() {
  const stored: Record<string, string> = Object.create({
    getItem: (key: string) => stored[key] ?? null,
    removeItem: (key: string) => delete stored[key],
    setItem: (key: string, text: string) => Object.assign(stored, { [key]: text }),
  });
  return <Result>(use: () => Result): Result => {
    vi.stubGlobal("localStorage", stored);
    return use();
  };
}

function save(id: string, game: Game): void {
  const draft = new Draft(games, id, () => {});
  draft.save(game);
  draft.close();
}

function seeded(seed: number) {
  let state = seed;
  return (below: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % below;
  };
}

/** Three puzzles, each with one more given than the last. */
const PUZZLES = [2, 3, 4].map((given) => {
  const givens = SOLUTION.slice(0, given * 2) + GIVENS.slice(given * 2);
  return newGame({ ...FRESH, givens }, "dealt", FRESH.date);
});

const summary = () =>
  savedGames()
    .map((saved) => [saved.id, boardOf(saved.game), elapsedIn(saved)])
    .sort();

test.each(Array.from({ length: 40 }, (_, index) => index + 1))(
  "devices end with each win once, each game's latest state and its later clock (seed %i)",
  (seed) => {
    const random = seeded(seed * 7919);
    const devices = [newDevice(), newDevice(), newDevice()];
    const files: string[] = [];
    const expected = new Map<string, { game: Game; clock: number }>();

    function playOn(now: number): void {
      const number = random(PUZZLES.length);
      const id = `puzzle${number}`;
      const before = games.get(id) ?? (PUZZLES[number] as Game);
      if (isSolved(before)) return;
      const cell = boardOf(before).lastIndexOf(".");
      const moved = place(before, cell, digitsOf(SOLUTION)[cell] ?? 0);
      const after = [filled(before, SOLUTION), undo(moved)][random(12)] ?? moved;
      const game = {
        ...after,
        savedAt: now,
        elapsed: elapsedIn({ id, game: before }) + random(50),
      };
      const clock = isSolved(game) ? game.elapsed : game.elapsed + random(50);
      save(id, game);
      saveClock(id, clock);
      const known = expected.get(id);
      if (known && isSolved(known.game)) return;
      expected.set(id, {
        game,
        clock: isSolved(game) ? clock : Math.max(clock, known?.clock ?? 0),
      });
    }

    for (let now = 1; now <= 40; now += 1) {
      devices[random(3)]?.(() => {
        const choice = random(4);
        if (choice === 0) files.push(exportSaves());
        else if (choice === 1 && files.length) importSaves(files[random(files.length)] ?? "");
        else playOn(now);
      });
    }
    const everything = [...files, ...devices.map((on) => on(exportSaves))];
    const wanted = [...expected].map(([id, { game, clock }]) => [id, boardOf(game), clock]).sort();
    const wins = [...expected.values()].filter(({ game }) => isSolved(game)).length;

    for (const on of devices) {
      on(() => {
        const left = [...everything];
        while (left.length) importSaves(left.splice(random(left.length), 1)[0] ?? "");
        expect(summary()).toEqual(wanted);
        expect(winsAmong(everyGame())).toHaveLength(wins);
        const again = everything.map(importSaves);
        expect(again.flatMap(({ added, updated }) => [...added, ...updated])).toEqual([]);
      });
    }
  },
);

test("a board that was only opened, however lately, does not replace work", () => {
  const worked = { ...place(FRESH, 2, 4), savedAt: 1 };
  const file = newDevice()(() => {
    save("daily", { ...FRESH, savedAt: 2 });
    return exportSaves();
  });
  newDevice()(() => {
    save("daily", worked);
    importSaves(file);
    expect(games.get("daily")).toEqual(worked);
  });
});

test("the copies that version 1 made of a game give one win, and nothing to finish", () => {
  newDevice()(() => {
    save("game", { ...place(FRESH, 2, 4), savedAt: 1 });
    for (const id of ["game-a", "game-b"]) save(id, { ...filled(FRESH, SOLUTION), savedAt: 2 });
    expect([winsAmong(everyGame()).length, unfinishedGames().length]).toEqual([1, 0]);
  });
});

test("an import can be undone", () => {
  const file = newDevice()(() => {
    save("a", { ...place(FRESH, 2, 1), savedAt: 2 });
    save("b", FRESH);
    return exportSaves();
  });
  newDevice()(() => {
    save("a", { ...place(FRESH, 2, 4), savedAt: 1 });
    const before = summary();
    const { undo } = importSaves(file);
    expect(summary()).not.toEqual(before);
    undo();
    expect(summary()).toEqual(before);
  });
});
