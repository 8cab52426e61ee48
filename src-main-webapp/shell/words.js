/** What the page says before a game's own tables of messages have loaded. `{0}` is an argument. */
const ENGLISH = {
  "stage.label": "Flatshade game. Escape opens the menu.",
  "stage.loading": "Loading…",
  "stage.click": "Click to play",
  "stage.tap": "Tap to play",
  "stage.drop": "Drop to play",
  "failure.title": "That did not work",
  "failure.retry": "Try again",
  "failure.update": "Update",
  "failure.outdated": "Your game is older than this site's. Update it to play online.",
  "failure.choose": "Choose a file",
  "failure.leave": "All games",
  "failure.download": "The game could not be downloaded. Check your connection, then reload.",
  "failure.fault": "Flatshade hit an unexpected fault and stopped. Your saves are as they were.",
  "failure.old-browser":
    "This browser is too old for Flatshade. Update it, or try a current Firefox, Chrome or Safari.",
  "parameter.unknown": 'There is no {0} "{1}". Try: {2}.',
  "parameter.misspelt": 'There is no {0} "{1}". Did you mean "{3}"? Try: {2}.',
  "parameter.misnamed": 'The address has no use for "{0}". Did you mean "{1}"?',
  "parameter.no-game":
    'The address names no game, so "{0}" was not used. Add game=stackmates or game=freescape.',
  "file.too-large": "{0} is larger than {1} MB, and no game or world is that big.",
  "file.too-many": "Only the first {0} files of a drop are read.",
  "file.unreadable": "{0} could not be read. If it is a folder, open a file in it.",
  "file.refused": "{0} could not be fetched: the server answered {1}.",
  "file.unreachable":
    "{0} could not be fetched. Check the address and connection. A file on another site needs that site's permission (CORS).",
  "link.cut":
    "This link is cut short, or part of it has been changed. Copy all of it, or ask for the world as a file.",
  "link.newer": "This link needs a newer Flatshade.",
  "link.too-large": "This link unpacks to more than {0} MB, which is too large for a world.",
  "link.file-gone": "That game file is not kept on this device. Open the file itself.",
  "opened.arena": "Stackmates arena, opened {0}",
  "opened.mission": "Stackmates mission, opened {0}",
  "opened.freescape": "Freescape world, opened {0}",
  "opened.edit": "Edit a copy",
  "opened.remove": "Remove",
  "opened.restore": "Put back",
  "landing.play": "Play {0}",
};

/** @type {Map<string, string>} */
let sentences = new Map();

/** @param {string} table a language's, of which the page needs only the sentences */
export function speak(table) {
  const pairs = [...table.matchAll(/^[ \t]*<(.+)\s+>(.*\S)/gm)];
  sentences = new Map(pairs.map(([, english, own]) => [english.trim(), own.trim()]));
}

/** @param {string} english */
export const translate = (english) => sentences.get(english) ?? english;

/** @type {(id: keyof typeof ENGLISH, ...values: (string | number)[]) => string} */
export const say = (id, ...values) =>
  translate(ENGLISH[id]).replace(/\{(\d)\}/g, (_, index) => String(values[index]));
