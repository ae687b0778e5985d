import { useSignal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { refreshScripts, STALL_MS } from "../engine/download";
import { failAfter } from "../engine/timeout";
import { GameView } from "../game/GameView";
import { Button } from "../ui/Button";
import { Waiting } from "../ui/Waiting";
import { Header } from "./Header";
import { NoticeBoard } from "./NoticeBoard";
import { loadTheRest } from "./offline";
import { route } from "./router";
import { VIEWS, type View } from "./views";
import "./shell.css";

export function App() {
  const view = VIEWS.find(({ key }) => route.value.has(key));
  useEffect(() => {
    document.title = view ? `${view.label} · Ninefold` : "Ninefold";
  }, [view]);
  return (
    <>
      <Header view={view} />
      <main>{view ? <LazyView key={view.key} view={view} /> : <GameView />}</main>
      <NoticeBoard />
    </>
  );
}

function LazyView({ view }: { view: View }) {
  const loaded = useSignal<{ Shown: ComponentType } | "failed" | undefined>(undefined);
  useEffect(() => {
    Promise.race([view.load(), failAfter(3 * STALL_MS)])
      .finally(loadTheRest)
      .then(
        (Shown) => (loaded.value = { Shown }),
        () => (loaded.value = "failed"),
      );
  }, [view]);
  if (typeof loaded.value === "object") return <loaded.value.Shown />;
  return (
    <div class="interlude">
      {loaded.value === "failed" ? (
        <>
          <p role="alert">{view.label} could not be loaded.</p>
          <Button onClick={() => refreshScripts().then(() => location.reload())}>Try again</Button>
        </>
      ) : (
        <Waiting>Loading…</Waiting>
      )}
    </div>
  );
}
