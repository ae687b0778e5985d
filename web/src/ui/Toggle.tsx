interface Props {
  label: string;
  detail?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Toggle({ label, detail, on, onChange }: Props) {
  return (
    <label class="toggle">
      <span>
        {label} {detail && <span class="quiet">{detail}</span>}
      </span>
      <input
        type="checkbox"
        role="switch"
        checked={on}
        aria-checked={on}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}
