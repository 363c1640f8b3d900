// Says messages in the reader's language. As in Go, a message is written in English where it is
// used, and that English is its key. It must be one string literal, so that a test can find it.

import { fill, lookUp } from "./format.js";
import { language } from "./language.js";

/** @import { Refusal } from "./net/wire.js" */

/**
 * The values that a message's verbs take. A list, for %s, is joined as the language joins one.
 * @template Text
 * @typedef {Text extends `${string}%${infer Verb}${infer Rest}`
 *   ? Verb extends "%" ? Values<Rest> : [Verb extends "d" ? number : string | string[], ...Values<Rest>]
 *   : []} Values
 */

const locale = language.code === "en" ? "en-GB" : language.code;
const lists = new Intl.ListFormat(locale);
const cardinals = new Intl.PluralRules(locale);
const ordinals = new Intl.PluralRules(locale, { type: "ordinal" });

/** @param {string} key @param {string} form @param {string} english @param {(string | number | string[])[]} values */
function say(key, form, english, values) {
  const entry = language.messages[key];
  const format = typeof entry === "object" ? (entry[form] ?? entry.other) : entry;
  return fill(
    format ?? english.replace(/^\[.*?\] /, ""),
    values.map((value) => (Array.isArray(value) ? listed(value) : value)),
  );
}

/**
 * Translates a message, and fills in its verbs. A note for translators may stand before it, in brackets.
 * @template {string} Text
 * @param {Text} text
 * @param {Values<Text>} values
 */
export function t(text, ...values) {
  return say(text, "other", text, values);
}

/**
 * Does the same for a message whose form depends on a count.
 * @template {string} Text
 * @param {number} count
 * @param {string} one
 * @param {Text} other which is the key
 * @param {Values<Text>} values
 */
export function plural(count, one, other, ...values) {
  return say(other, cardinals.select(count), count === 1 ? one : other, values);
}

/** As in "Ann, Bob and Cy". @param {string[]} names */
export function listed(names) {
  return lists.format(names);
}

/** A place, such as "2nd". @param {number} place */
export function ordinal(place) {
  const forms = { one: t("[place] %dst", place), two: t("[place] %dnd", place), few: t("[place] %drd", place) };
  return lookUp(forms, ordinals.select(place)) ?? t("[place] %dth", place);
}

/** What happened, what to do, and the button that does it. @param {Refusal} refusal */
export function refusalText({ code }) {
  const other = language.refusals[""];
  return lookUp(language.refusals, code) ?? { ...other, advice: fill(other.advice, [code]) };
}

/** A mode's name and its rule. @param {string} mode */
export function modeText(mode) {
  return lookUp(language.modes, mode) ?? { name: mode, rule: "" };
}

/** @param {string} kind @param {number} value */
export function awardText(kind, value) {
  const award = lookUp(language.awards, kind);
  return award && { title: award.title, about: fill(award.about, [value]) };
}

/** @param {string} trouble @param {string} name whose link has it */
export function troubleText(trouble, name) {
  return fill(lookUp(language.troubles, trouble) ?? "", [name]);
}

/** @param {number} team 0 for none */
export function teamName(team) {
  return language.teams[team] ?? "";
}

/** The letter that stands for a team, in every language. @param {number} team */
export function teamMark(team) {
  return " ABCDEFGH".charAt(team).trim();
}
