import { storageTrouble } from "../storage/local";
import { Button, IconButton } from "../ui/Button";
import { announcement, dismiss, type Notice, notices, notify } from "./notices";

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

function takeBack(notice: Notice): void {
  dismiss(notice);
  notice.undo?.();
}

export function NoticeBoard() {
  return (
    <aside aria-label="Notices">
      <div class="notices" role="status">
        {notices.value.map((notice) => (
          <div class="notice" key={notice.topic}>
            <p>{notice.text}</p>
            {notice.undo && (
              <Button look="small plain" onClick={() => takeBack(notice)}>
                Undo
              </Button>
            )}
            <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
          </div>
        ))}
      </div>
      <p class="unseen" aria-live="polite">
        {announcement}
      </p>
    </aside>
  );
}
