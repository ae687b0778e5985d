import { exportSaves, importSaves, MAX_BACKUP_BYTES } from "../storage/backup";
import { Button } from "../ui/Button";
import { downloadFile, localTime, pickFile } from "../ui/transfer";
import { reloadSettings } from "./settings";

interface Props {
  /** What the list beside the buttons holds, and how many of them are saved. */
  noun: string;
  count: () => number;
  onOutcome: (text: string) => void;
}

/** Export and Import, of everything that the site has saved. */
export function BackupButtons({ noun, count, onOutcome }: Props) {
  async function imported(file: File): Promise<string> {
    if (file.size > MAX_BACKUP_BYTES) return "That file is too large to be Ninefold’s saves.";
    try {
      const before = count();
      const added = importSaves(await file.text());
      const gained = count() - before;
      reloadSettings();
      if (!added.length) return "Everything in that file is here already.";
      return `Imported ${gained} ${noun}${gained === 1 ? "" : "s"}.`;
    } catch (error) {
      return (error as Error).message;
    }
  }

  const take = async (file: File) => onOutcome(await imported(file));
  return (
    <div class="button-row">
      <Button icon="download" onClick={exportFile}>
        Export
      </Button>
      <Button icon="upload" onClick={() => pickFile(".json,application/json", take)}>
        Import
      </Button>
    </div>
  );
}

function exportFile(): void {
  const date = localTime().slice(0, 10);
  downloadFile(`ninefold-saves-${date}.json`, exportSaves(), "application/json");
}
