import { Dialog } from "../../ui/Dialog";
import { Calendar } from "./Calendar";
import { Guide } from "./Guide";
import { Menu } from "./Menu";
import { NewGame } from "./NewGame";
import { Records } from "./Records";
import { SavedGames } from "./SavedGames";
import { Share } from "./Share";
import { dialog, go } from "./showing";
import "./dialogs.css";
import "./records.css";

const DIALOGS = {
  menu: ["Menu", Menu],
  new: ["New game", NewGame],
  kinds: ["New game", NewGame],
  calendar: ["Dailies", Calendar],
  saved: ["Saved games", SavedGames],
  records: ["Records", Records],
  share: ["Share or copy", Share],
  guide: ["Guide", Guide],
} as const;

export function Dialogs() {
  if (!dialog.value) return null;
  const [title, Content] = DIALOGS[dialog.value];
  return (
    <Dialog key={title} title={title} onClose={() => go()}>
      <Content />
    </Dialog>
  );
}
