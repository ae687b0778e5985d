import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Toggle } from "../ui/Toggle";
import { HOME_SCREEN_ADVICE, mayLoseSaves } from "./persistence";
import { changeSettings, type Switch, settings, THEMES } from "./settings";

type Row = [name: Switch, label: string, detail?: string];

const GROUPS: Record<string, Row[]> = {
  Show: [
    ["showConflicts", "Conflicts", "Digits that repeat in a row, column or box"],
    ["showPeers", "Peers", "The selected cell’s row, column and box"],
    ["showEqualDigits", "Equal digits"],
    ["showDigitsLeft", "Digits left", "A count under each key of the pad"],
    ["showClock", "Clock"],
  ],
  Extras: [
    ["digitFirst", "Digit first", "Pick a digit on the pad, then tap its cells"],
    ["centreMarks", "Corner and centre marks", "Two kinds of note in place of one"],
    ["colours", "Colours", "Paint cells to follow a line of thought"],
    ["hintsFromNotes", "Go on from my notes", "Hints check your notes, then start from them"],
  ],
};

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Settings" onClose={onClose}>
      <Choice
        label="Theme"
        options={THEMES}
        value={settings.value.theme}
        onChange={(theme) => changeSettings({ theme })}
      />
      {Object.entries(GROUPS).map(([heading, rows]) => (
        <section key={heading}>
          <h3>{heading}</h3>
          {rows.map(([name, label, detail]) => (
            <Toggle
              key={name}
              label={label}
              detail={detail}
              on={settings.value[name]}
              onChange={(on) => changeSettings({ [name]: on })}
            />
          ))}
        </section>
      ))}
      {mayLoseSaves() && <p class="quiet">{HOME_SCREEN_ADVICE}</p>}
      <p class="quiet">
        Nothing about your games leaves this device. <a href="licences.txt">Licences</a>
      </p>
    </Dialog>
  );
}
