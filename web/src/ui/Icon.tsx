/** Line drawings on a 24-unit square. */
const PATHS = {
  back: "M15 5l-7 7 7 7",
  book: "M12 6c-2-1.5-5-2-8-1.5v13c3-.5 6 0 8 1.5 2-1.5 5-2 8-1.5v-13c-3-.5-6 0-8 1.5zv13",
  calendar: "M4 6h16v14H4zM4 10.5h16M8 3.5v4M16 3.5v4",
  camera: "M3.5 8h4L9 5.5h6L16.5 8h4v11h-17zM12 10a3.2 3.2 0 1 0 .01 0z",
  chart: "M6 20v-7M12 20V5M18 20V9",
  check: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 12.5l2.7 2.7L16 9.5",
  close: "M6 6l12 12M18 6L6 18",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  download: "M12 4v11M7.5 11l4.5 4.5 4.5-4.5M5 20h14",
  erase: "M9 5h11v14H9l-6-7zM11.5 9.5l5 5M16.5 9.5l-5 5",
  fill: "M4 4h16v16H4zM8 8h.2M12 8h.2M16 8h.2M8 12h.2M12 12h.2M16 12h.2M8 16h.2M12 16h.2M16 16h.2",
  folder: "M3.5 6h6l2 2.5h9V19h-17z",
  forward: "M9 5l7 7-7 7",
  hint: "M9.5 17v-1c0-2-3.5-3-3.5-7a6 6 0 0 1 12 0c0 4-3.5 5-3.5 7v1zM10 20.5h4",
  keyboard: "M3 6h18v12H3zM7 10h.2M10.3 10h.2M13.6 10h.2M17 10h.2M8 14.5h8",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  minus: "M5 12h14",
  more: "M5 11.3a.7.7 0 1 0 .01 0zM12 11.3a.7.7 0 1 0 .01 0zM19 11.3a.7.7 0 1 0 .01 0z",
  pause: "M9 6v12M15 6v12",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  picture: "M4 5h16v14H4zM4 16l5-5 4.5 4.5L16 13l4 4M15.5 9h.2",
  play: "M8 5.5v13l10.5-6.5z",
  plus: "M12 5v14M5 12h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  redo: "M15 5l5 5-5 5M20 10H9.5a4.75 4.75 0 0 0 0 9.5H13",
  restart: "M4.5 4.5V9H9M4.8 9A7.8 7.8 0 1 1 4.5 14",
  rewind: "M6 6v12M19 6l-9 6 9 6z",
  settings: "M4 8h9M17 8h3M4 16h3M11 16h9M15 6a2 2 0 1 0 .01 0zM9 14a2 2 0 1 0 .01 0z",
  tick: "M5 12.5l4.5 4.5L19 7.5",
  trash: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  undo: "M9 5l-5 5 5 5M4 10h10.5a4.75 4.75 0 0 1 0 9.5H11",
  upload: "M12 16V5M7.5 9L12 4.5 16.5 9M5 20h14",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
