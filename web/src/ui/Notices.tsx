import { dismiss, type Notice, notices } from "../shell/notices";
import { Button, IconButton } from "./Button";

export function Notices() {
  return (
    <div class="notices" role="status">
      {notices.value.map((notice) => (
        <div class="notice" key={notice.topic}>
          <p>{notice.text}</p>
          {notice.undo && (
            <Button look="small plain" aria-label="Undo that" onClick={() => takeBack(notice)}>
              Undo
            </Button>
          )}
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </div>
  );
}

function takeBack(notice: Notice): void {
  dismiss(notice);
  notice.undo?.();
}
