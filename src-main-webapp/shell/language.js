/** Chooses the player's language, and fetches its one file. */

import { siteUrl } from "./site.js";
import { speak } from "./words.js";

/**
 * Each language's name for itself, by its code. The build adds one for each file.
 *
 * @type {Record<string, string>}
 */
const LANGUAGES = { en: "English" };

/** The order in which a table gives the forms of a word. */
const PLURALS = ["zero", "one", "two", "few", "many", "other"];

/** @param {string} tag */
function closest(tag) {
  const wanted = tag.trim().toLowerCase().replace("_", "-");
  const codes = Object.keys(LANGUAGES);
  return (
    codes.find((code) => code.toLowerCase() === wanted) ??
    codes.find((code) => code.split("-")[0] === wanted.split("-")[0])
  );
}

/** As the game's settings store it: after a checksum and a version. */
function setting() {
  try {
    return localStorage.getItem("flatshade:settings/language")?.split(",")[1];
  } catch {
    return undefined;
  }
}

/**
 * The first that there is of the one asked for, the setting and the browser's own. If its file
 * cannot be fetched, the game is still played, in English.
 *
 * @param {string | null} asked
 */
export async function loadLanguage(asked) {
  const wishes = [asked ?? "", setting() ?? "", ...navigator.languages];
  const wanted = wishes.map(closest).find(Boolean) ?? "en";
  const table = wanted === "en" ? "" : await fetchTable(wanted);
  const code = table ? wanted : "en";
  const plurals = new Intl.PluralRules(code);
  /** @type {string[]} */
  const used = plurals.resolvedOptions().pluralCategories;
  const forms = PLURALS.filter((form) => used.includes(form));
  // The visitor's own region knows the order of day and month.
  const locale = navigator.languages.find((tag) => closest(tag) === code) ?? code;
  speak(table);
  return {
    code,
    table,
    choices: Object.entries(LANGUAGES).flat(),
    pluralForm: (/** @type {number} */ count) => forms.indexOf(plurals.select(count)),
    dateAndTime: (/** @type {number} */ millis) =>
      new Date(millis).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" }),
  };
}

/** @param {string} code */
function fetchTable(code) {
  return fetch(siteUrl(`languages/${code}.messages`))
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
}
