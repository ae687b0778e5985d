import { storageTrouble } from "../storage/local";
import { dialogsOpen } from "../ui/Dialog";
import { Notices } from "../ui/Notices";
import { announcement, dismiss, notices, notify } from "./notices";

const TROUBLE = {
  full: "This browser’s storage is full, so your work is not being saved. You can carry on, and export your saves from Saved games.",
  blocked:
    "This browser blocks storage, so your work is not being saved. You can carry on, and export your saves from Saved games.",
};

storageTrouble.subscribe((trouble) => {
  if (trouble) notify("storage", TROUBLE[trouble]);
  else
    notices
      .peek()
      .filter(({ topic }) => topic === "storage")
      .forEach(dismiss);
});

export function NoticeBoard() {
  return (
    <aside aria-label="Notices">
      {!dialogsOpen.value && <Notices />}
      <p class="unseen" aria-live="polite">
        {announcement}
      </p>
    </aside>
  );
}
