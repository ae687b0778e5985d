// The browser benchmark's hands. They work inside the page, so no time is lost to the driver.
(() => {
  const cells = () => [...document.querySelectorAll("[role=gridcell]")];
  const board = () => cells().map((cell) => cell.textContent || ".").join("");
  // Unlike the digits, this tells two Killers apart.
  const spoken = () => cells().map((cell) => cell.ariaLabel).join();
  const card = () => document.querySelector(".card")?.textContent ?? "";
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));

  const button = (label) =>
    [...document.querySelectorAll("button")].find((it) => it.textContent.startsWith(label));

  const key = (init) =>
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true }));

  const until = (holds) =>
    new Promise((done) => {
      const look = () => holds() && (observer.disconnect(), done());
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
      look();
    });

  /** Milliseconds from a click until the page holds its result. */
  async function timed(label, holds) {
    const start = performance.now();
    button(label).click();
    await until(holds);
    return performance.now() - start;
  }

  const hint = () => timed("Hint", () => card().includes("Look for"));

  const longTasks = [];
  new PerformanceObserver((list) => longTasks.push(...list.getEntries())).observe({
    type: "longtask",
  });

  window.bench = {
    firstBoard: until(() => cells().length === 81)
      .then(frame)
      .then(() => performance.now()),

    hint,

    async deal(level, count) {
      const times = [];
      while (times.length < count) {
        const before = spoken();
        times.push(await timed(level, () => spoken() !== before));
        await frame();
      }
      return times;
    },

    /** Opens a puzzle and solves it by hints alone; gives the wait for each. */
    async solveByHints(givens) {
      location.hash = `puzzle=${givens}`;
      await until(() => board() === givens);
      const times = [];
      while (board().includes(".")) {
        times.push(await hint());
        while (!button("Place")) await timed("Hint", () => true);
        await timed("Place", () => !card());
      }
      return times;
    },

    /** Opens a puzzle; gives the wait for its first hint. */
    async hintOn(line) {
      const before = spoken();
      location.hash = `puzzle=${line}`;
      await until(() => spoken() !== before && !card().includes("Look for"));
      await frame();
      return hint();
    },

    /** Drops a LEGUP file on the workbench; gives the wait until its tree is drawn. */
    async openProof(xml) {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([xml], "proof.xml"));
      const start = performance.now();
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      await until(() => document.querySelector("[role=treeitem]"));
      await frame();
      return performance.now() - start;
    },

    /** Scrolls the tree along its width and height; gives the time from each frame to the next. */
    async scrollTree(frames) {
      const pane = document.querySelector(".tree-panel .frame");
      const times = [];
      let last = await new Promise(requestAnimationFrame);
      while (times.length < frames) {
        pane.scrollTo(times.length * 30, Math.abs(((times.length * 20) % 2000) - 1000));
        const now = await new Promise(requestAnimationFrame);
        times.push(now - last);
        last = now;
      }
      return times;
    },

    /** Closes the next open branch again and again; gives the wait for each judgement. */
    async closeBranches(count) {
      const panel = () => document.querySelector(".step-panel").textContent;
      const times = [];
      while (times.length < count) {
        await timed("Next open", () => panel().includes("Suppose"));
        await pause(200); // A quick hand, on its way to the rule.
        times.push(await timed("Repeated Numbers", () => panel().includes("closed")));
        await frame();
      }
      return times;
    },

    /** Plays the board to its end with every aid, a frame apart; gives the long tasks' lengths. */
    async play(solution) {
      const start = performance.now();
      const press = (label) => frame(button(label).click());
      await press("Fill");
      for (const [index, cell] of cells().entries()) {
        if (cell.textContent) continue;
        await hint();
        for (const label of ["Hint", "Hint", "Check"]) await press(label);
        await frame(cell.click());
        for (const init of [
          { key: "!", code: "Digit1", shiftKey: true },
          { key: "z", ctrlKey: true },
          { key: solution[index] },
        ]) {
          await frame(key(init));
        }
      }
      await pause(2000); // The finish plays out.
      if (board() !== solution) throw new Error("the game was not finished");
      return longTasks.filter((task) => task.startTime > start).map((task) => task.duration);
    },
  };
})();
