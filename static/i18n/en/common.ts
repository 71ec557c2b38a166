const texts = {
  "app.name": "Gomoku",
  "app.reload": "Reload",
  "app.view_failed": "This part of the page could not be loaded. Check the connection and reload.",
  "tab.play": "Play",
  "tab.analyse": "Analyse",
  "tab.train": "Train",
  "tab.learn": "Algorithms",
  "common.close": "Close",
  "common.cancel": "Cancel",
  "common.retry": "Retry",
  "common.seconds": "{count} s",
  "settings.title": "Settings",
  "settings.language": "Language",
  "settings.theme": "Theme",
  "settings.auto": "Automatic",
  "settings.light": "Light",
  "settings.dark": "Dark",
  "settings.pace": "Computer’s pace",
  "settings.instant": "At once",
  "settings.normal": "Normal",
  "settings.slow": "Slow",
  "settings.sound": "Stone sound",
  "settings.numbers": "Move numbers",
  "settings.warnings": "Threat warnings",
  "settings.model_written":
    "The texts in every language were written by a language model, and no native speaker has reviewed them.",
  "storage.full":
    "This browser’s storage is full, so your latest changes are not saved yet. A backup includes them.",
  "storage.blocked":
    "This browser blocks storage, so nothing is saved. A backup includes this visit’s games.",
  "storage.newer": "Some data was saved by a newer version of this page and is left untouched.",
  "storage.damaged": "Some saved data is damaged and was set aside. The rest is unaffected.",
  "backup.title": "Your data",
  "backup.about":
    "Games, analyses and progress are kept only in this browser, which may delete them: Safari does after a week without a visit.",
  "backup.save": "Save a backup",
  "backup.restore": "Restore",
  "backup.added": "{count} items restored.",
  "backup.added.one": "1 item restored.",
  "backup.same": "Already here: {count}.",
  "backup.differs": "Settings or progress that differ here were kept as they are: {count}.",
  "backup.no_room": "The browser has not stored them yet, so keep the file.",
  "backup.unreadable": "{name} is not a backup from this page, or is damaged. Nothing was changed.",
  "backup.newer": "{name} was saved by a newer version of this page. Reload, and try again.",
  "backup.too_large": "{name} is over {megabytes} MB, so it is not a backup.",
  "backup.skipped": "Skipped, as damaged or from a newer version: {names}.",
  "engine.loading": "Loading the engine…",
  "engine.downloading": "Loading the engine: {share}",
  "engine.starting": "Starting the engine…",
  "engine.failed": "The engine could not start",
  "engine.interpreted":
    "The compiled engine could not load here. The interpreted one is playing: it is much slower, and so weaker.",
  "error.unknown": "Something went wrong: {message}",
  "error.at_move": "Move {number}: {reason}",
  "error.bad_request": "The value of “{name}” cannot be read.",
  "error.unknown_request": "The engine does not know the request “{type}”.",
  "error.internal": "The engine met an error: {cause}",
  "error.engine_crashed": "The engine stopped three times on this position.",
  "error.numpy_unavailable": "This needs numpy, which could not be loaded: {cause}",
  "error.part_unavailable":
    "A part of the engine could not be loaded ({cause}). Check the connection and try again.",
  "error.browser_too_old":
    "This browser is too old: it lacks {feature}. Update it, or use another.",
  "error.file_missing": "The file {file} is missing from the server.",
  "error.file_damaged": "The file {file} arrived incomplete or damaged.",
  "error.network": "The connection failed while fetching {file}.",
  "error.load_stalled": "Loading has stopped making progress. Check the connection.",
  "error.start_stalled":
    "All files arrived, but this device has not started Python in ten minutes. Close other tabs and retry.",
  "error.start_failed": "Python failed to start: {cause}",
  "error.terminated": "The engine was shut down.",
} as const;

export default texts;

declare module "../keys.ts" {
  interface Parts {
    common: typeof texts;
  }
}
