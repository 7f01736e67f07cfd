/** Outlines on a 16-unit square. */
const OUTLINES = {
  add: "M8 3v10M3 8h10",
  subtract: "M3 8h10",
  close: "M4 4l8 8M12 4l-8 8",
  left: "M10 4L6 8l4 4",
  right: "M6 4l4 4-4 4",
  down: "M4 6l4 4 4-4",
  up: "M4 10l4-4 4 4",
  arrow: "M8 13V3M4 7l4-4 4 4",
  loop: "M2.5 8V7a3 3 0 0 1 3-3H13M11 2l2 2-2 2M13.5 8v1a3 3 0 0 1-3 3H3M5 14l-2-2 2-2",
  reverse: "M8 4L2.5 8L8 12zM13.5 4L8 8l5.5 4z",
  undo: "M3 6h7a3.5 3.5 0 0 1 0 7H6M6 3L3 6l3 3",
  flip: "M8 2v12M5.5 4.5L2 11.5h3.5zM10.5 4.5L14 11.5h-3.5z",
  grid: "M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",
  overlays: "M2.5 2.5h11v11h-11zM8 5.5v5M5.5 8h5",
  file: "M4 2h5l3.5 3.5V14H4zM9 2v3.5h3.5",
  folder: "M2 3.5h4l1.5 2H14v7.5H2z",
  samples: "M8 2l1.8 4.2L14 8l-4.2 1.8L8 14l-1.8-4.2L2 8l4.2-1.8z",
  pick: "M10 3l3 3M11.5 4.5L13.5 2.5M11 5l-7 7-1 1 .5-2.5L10 4",
  error: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM6 6l4 4M10 6l-4 4",
  warning: "M8 2.5L14 13H2zM8 6.5v3M8 11.2v.1",
  note: "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 7.5V11M8 5.2v.1",
  redo: "M13 6H6a3.5 3.5 0 0 0 0 7h4M10 3l3 3-3 3",
  save: "M2.5 2.5H11l2.5 2.5v8.5h-11zM5 2.5V6h5V2.5M5 13.5V9h6v4.5",
  camera: "M1.5 4.5h9v7h-9zM10.5 7l4-2v6l-4-2",
  eye: "M1.5 8Q8 0 14.5 8Q8 16 1.5 8zM8 6.5a1.5 1.5 0 1 0 0 3a1.5 1.5 0 0 0 0-3z",
  eyeShut: "M2 6.5Q8 13 14 6.5M8 10v2M4.5 9L3.3 10.7M11.5 9l1.2 1.7",
  heart: "M8 13.5L3 8.5a3.1 3.1 0 0 1 5-3.8a3.1 3.1 0 0 1 5 3.8z",
  share:
    "M6.5 9.5l3-3M7 4.5l1.3-1.3a3.2 3.2 0 0 1 4.5 4.5L11.5 9M9 11.5l-1.3 1.3a3.2 3.2 0 0 1-4.5-4.5L4.5 7",
  tick: "M3 8.5l3.5 3.5L13 4.5",
};

const SOLIDS = {
  play: "M5 3v10l8-5z",
  pause: "M4.5 3.5h2v9h-2zM9.5 3.5h2v9h-2z",
  first: "M3.5 4v8M12 4.5v7L6.5 8z",
  last: "M12.5 4v8M4 4.5v7L9.5 8z",
  more: "M3.5 7.4a.6 .6 0 1 0 .01 0M8 7.4a.6 .6 0 1 0 .01 0M12.5 7.4a.6 .6 0 1 0 .01 0",
  previous: "M10.5 4.5v7L5 8z",
  next: "M5.5 4.5v7L11 8z",
};

const PATHS = { ...OUTLINES, ...SOLIDS };

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} fill={name in SOLIDS ? "currentColor" : "none"} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  /** Shown beside the icon where there is room. */
  word?: string;
  /** Makes it a toggle. */
  pressed?: boolean;
  disabled?: boolean;
  class?: string;
  onClick: (event: MouseEvent) => void;
}

export function IconButton({ icon, label, word, pressed, ...rest }: IconButtonProps) {
  return (
    <button type="button" aria-label={label} title={label} aria-pressed={pressed} {...rest}>
      <Icon name={icon} />
      {word && <span class="roomy">{word}</span>}
    </button>
  );
}
