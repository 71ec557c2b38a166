// Line icons on a 24 by 24 grid.

export const PATHS = {
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-4",
  redo: "m15 5 5 5-5 5M20 10H9a4.5 4.5 0 0 0 0 9h4",
  first: "M6 6v12M18 6l-7 6 7 6",
  last: "M18 6v12M6 6l7 6-7 6",
  previous: "m15 6-7 6 7 6",
  next: "m9 6 7 6-7 6",
  plus: "M12 5v14M5 12h14",
  close: "m6 6 12 12M18 6 6 18",
  play: "M8 5v14l11-7Z",
  pause: "M9 5v14M15 5v14",
  bolt: "M13 3 5 13.5h6L10.5 21 19 10h-6.5Z",
  hint: "M10 21h4M9.5 17.5c0-3.5-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8.5Z",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  settings:
    "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 0 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  eye: "M2.5 12Q12-1 21.5 12 12 25 2.5 12ZM9.5 12a2.5 2.5 0 1 0 5 0 2.5 2.5 0 0 0-5 0",
  download: "M12 4v11m-5-5 5 5 5-5M5 20h14",
  upload: "M12 15V4M7 9l5-5 5 5M5 20h14",
  link: "m9 15 6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  search: "M4 10a6 6 0 1 0 12 0 6 6 0 0 0-12 0m10.5 4.5L20 20",
  share: "M12 15V4M8 7.5l4-4 4 4M7 11H5v9h14v-9h-2",
  half: "M4 10h16M4 15h16",
  pass: "M5 6l7 6-7 6M13 6l7 6-7 6",
  rotate: "M19 5v5h-5M19 10a7.5 7.5 0 1 0 0 5",
  mirror: "M12 3v18M8.5 7 3 17h5.5ZM15.5 7 21 17h-5.5Z",
  left: "M19 12H5m6-6-6 6 6 6",
  right: "M5 12h14m-6-6 6 6-6 6",
  up: "M12 19V5m-6 6 6-6 6 6",
  down: "M12 5v14m-6-6 6 6 6-6",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  more: "M5 12h.5M11.75 12h.5M18.5 12h.5",
  check: "m5 13 4.5 4.5L19 7",
  star: "m12 3 2.7 5.8 6.3.8-4.6 4.4 1.2 6.3L12 17.2l-5.6 3.1 1.2-6.3L3 9.6l6.3-.8Z",
  unfold: "m7 10 5 5 5-5",
  book: "M12 6C10 4.5 7 4.5 4 5v13c3-.5 6-.5 8 1 2-1.5 5-1.5 8-1V5c-3-.5-6-.5-8 1v13",
  image: "M4 5h16v14H4Zm0 11 5-5 4 4 2-2 5 5M15.5 9h.5",
  edit: "m4 20 1-4L16 5l3 3L8 19Z",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg viewBox="0 0 24 24" class={`icon icon-${name}`} aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);
