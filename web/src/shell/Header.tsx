import { useSignal } from "@preact/signals";
import { IconButton } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { offlineState } from "./offline";
import { SettingsDialog } from "./SettingsDialog";
import { VIEWS, type View } from "./views";

const OFFLINE = {
  ready: "Works offline",
  "update-waiting": "Update ready for your next visit",
};

export function Header({ view }: { view: View | undefined }) {
  const settingsOpen = useSignal(false);
  const offline = offlineState.value;
  return (
    <header class="masthead">
      <h1>
        <Mark />
        <span class="wordmark">Ninefold</span>
      </h1>
      <nav aria-label="Views">
        <a href="#play" aria-current={view ? undefined : "page"}>
          Play
        </a>
        {VIEWS.map((each) => (
          <a key={each.key} href={`#${each.key}`} aria-current={each === view ? "page" : undefined}>
            {each.label}
          </a>
        ))}
      </nav>
      {offline !== "online-only" && (
        <p class="offline">
          <Icon name="tick" />
          <span>{OFFLINE[offline]}</span>
        </p>
      )}
      <IconButton icon="settings" label="Settings" onClick={() => (settingsOpen.value = true)} />
      {settingsOpen.value && <SettingsDialog onClose={() => (settingsOpen.value = false)} />}
    </header>
  );
}

/** Nine tiles, the last one folded. */
function Mark() {
  return (
    <svg class="mark" viewBox="0 0 26 26" aria-hidden="true">
      {[0, 1, 2, 3, 4, 5, 6, 7].map((n) => (
        <rect key={n} x={(n % 3) * 9} y={Math.floor(n / 3) * 9} width="7.6" height="7.6" rx="1.8" />
      ))}
      <path d="M19.8 18h5.8L18 25.6v-5.8a1.8 1.8 0 0 1 1.8-1.8z" />
    </svg>
  );
}
