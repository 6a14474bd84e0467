const PATHS = {
  back: 'M15 5l-7 7 7 7',
  close: 'M6 6l12 12M18 6L6 18',
  stop: 'M6 21V4M6 5h12l-3 4 3 4H6',
  help: 'M12 3a9 9 0 100 18 9 9 0 000-18M9.5 9.5a2.5 2.5 0 114 2c-1 .7-1.5 1.1-1.5 2M12 16.7v.1',
  stats: 'M6 19v-7M12 19V5M18 19V9',
  settings:
    'M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 100 6 3 3 0 000-6M9 14a3 3 0 100 6 3 3 0 000-6',
  globe: 'M12 3a9 9 0 100 18 9 9 0 000-18M3 12h18M12 3a4 9 0 100 18 4 9 0 000-18',
  daily: 'M5 6h14v14H5zM5 11h14M9 3v4M15 3v4',
  duel: 'M8 5a3 3 0 100 6 3 3 0 000-6M2 20c0-7 12-7 12 0M16 5a3 3 0 010 6M17 15c3 0 5 2 5 5',
  teams: 'M7 4h10v5a5 5 0 01-10 0zM7 6H4c0 3 1 5 4 5M17 6h3c0 3-1 5-4 5M12 14v5M8 20h8',
  spaces: 'M2 18h4M10 18h4M18 18h4M12 5v8M8.5 10l3.5 3.5 3.5-3.5',
  evil: 'M12 5a8 8 0 100 16 8 8 0 000-16M6 7.5L4 2l5 3.5M18 7.5L20 2l-5 3.5M8.5 11l2 1M15.5 11l-2 1M9 16q3 2 6 0',
  reverse: 'M5 8h14v12H5zM12 8V4M9 13v1M15 13v1M2 13v3M22 13v3',
  challenge: 'M21 3L3 11l7 3 3 7zM21 3L10 14',
  lists: 'M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1',
  practice: 'M20 12a8 8 0 11-3-6.2M18 2v5h-5',
  edit: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  look: 'M2 12q10-14 20 0-10 14-20 0M12 9a3 3 0 100 6 3 3 0 000-6',
  next: 'M4 12h16M13 5l7 7-7 7',
  play: 'M8 5v14l11-7z',
  star: 'M12 3l2.8 5.8 6.2.9-4.5 4.4 1 6.3-5.5-3-5.5 3 1-6.3L3 9.7l6.2-.9z',
  lock: 'M6 11h12v9H6zM8 11V8a4 4 0 018 0v3',
  player: 'M12 4a4 4 0 100 8 4 4 0 000-8M4 21c0-8 16-8 16 0',
  room: 'M3 7h7v13H3zM14 4h7v13h-7zM6.5 17v.1M17.5 14v.1',
  packs: 'M12 7C10 5 6 5 3 5v13c3 0 7 0 9 2 2-2 6-2 9-2V5c-3 0-7 0-9 2v13',
  letters: 'M7 9a3.5 4 0 100 8 3.5 4 0 000-8M10.5 9v8M14.5 4v13M18 9a3.5 4 0 100 8 3.5 4 0 000-8',
  hint: 'M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0112 0c0 4.5-3.5 5-3.5 8zM10 21h4',
  sound: 'M9 17V6l10-2v11M9 17a2.5 2.5 0 100 .1M19 15a2.5 2.5 0 100 .1',
  muted: 'M9 17V6l10-2v11M9 17a2.5 2.5 0 100 .1M19 15a2.5 2.5 0 100 .1M3 3l18 18',
  speak: 'M4 9h4l5-4v14l-5-4H4zM17 8.5a5 5 0 010 7',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg
    class={name === 'back' || name === 'next' ? 'icon pointing' : 'icon'}
    viewBox="0 0 24 24"
    aria-hidden="true"
  >
    <path d={PATHS[name]} />
  </svg>
);
