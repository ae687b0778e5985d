import { exportSaves, importSaves, MAX_BACKUP_BYTES } from "../storage/backup";
import { Button } from "../ui/Button";
import { downloadFile, localTime, pickFile } from "../ui/transfer";
import { counted } from "../ui/words";
import { offerUndo } from "./notices";
import { reloadSettings } from "./settings";

interface Tally {
  noun: string;
  count: () => number;
}

/** Its tally is of what the list beside the buttons holds. */
interface Props extends Tally {
  /** Other things that an import should count. */
  also?: Tally[];
  onOutcome: (text: string) => void;
}

/** Export and Import, of everything that the site has saved. */
export function BackupButtons({ also = [], onOutcome, ...listed }: Props) {
  const tallies = [listed, ...also];

  async function imported(file: File): Promise<string> {
    if (file.size > MAX_BACKUP_BYTES) return "That file is too large to be Ninefold’s saves.";
    const text = await file.text();
    const before = tallies.map(({ count }) => count());
    const { added, updated, undo } = importSaves(text);
    reloadSettings();
    if (!added.length && !updated.length) return "Everything in that file is here already.";
    if (updated.length) {
      offerUndo("imported", "Some saves were brought up to date.", () => {
        undo();
        onOutcome("The import was undone.");
      });
    }
    const gains = tallies.flatMap(({ noun, count }, index) => {
      const gained = count() - (before[index] ?? 0);
      return gained > 0 ? [counted(gained, noun)] : [];
    });
    return gains.length
      ? `Imported ${new Intl.ListFormat("en-GB").format(gains)}.`
      : `Imported, with no new ${listed.noun}.`;
  }

  const take = async (file: File) => onOutcome(await imported(file).catch((it) => it.message));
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
