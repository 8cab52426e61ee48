/** Guesses at the few names that are read before a game has loaded. */

import { say } from "./words.js";

/**
 * Whether one letter added, dropped or changed, or two swapped, turns a word into another.
 *
 * @type {(word: string, other: string) => boolean}
 */
function isSlip(word, other) {
  let at = 0;
  while (at < word.length && word[at] === other[at]) at++;
  const [rest, wanted] = [word.slice(at), other.slice(at)];
  const swapped = rest.charAt(1) + rest.charAt(0) + rest.slice(2);
  return (
    [rest.slice(1), swapped].includes(wanted) || [rest, rest.slice(1)].includes(wanted.slice(1))
  );
}

/** @type {(word: string, choices: string[]) => string | undefined} */
export const nearest = (word, choices) =>
  choices.find((choice) => isSlip(word.toLowerCase(), choice));

/** A parameter that is none of its choices, however often it is tried. */
export class WrongParameter extends Error {}

/** @type {(name: string, value: string, choices: string[]) => void} */
export function requireChoice(name, value, choices) {
  if (choices.includes(value)) return;
  const meant = nearest(value, choices) ?? "";
  const id = meant ? "parameter.misspelt" : "parameter.unknown";
  throw new WrongParameter(say(id, name, value, choices.join(", "), meant));
}
