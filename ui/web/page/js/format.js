// Turns the messages of one language into the strings and functions that the page calls.

/**
 * The names in braces in a message.
 * @template Words
 * @typedef {Words extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never} Placeholders
 */

/** @typedef {string | number | string[]} Value A list is joined as the language joins one. */

/**
 * @template Entry
 * @typedef {Entry extends {other: infer Words} ? (values: Record<Placeholders<Words>, Value> & {count: number}) => string
 *   : Entry extends string ? ([Placeholders<Entry>] extends [never] ? string : (values: Record<Placeholders<Entry>, Value>) => string)
 *   : {[Key in keyof Entry]: Compiled<Entry[Key]>}} Compiled
 */

/** @typedef {{[key: string]: string | Catalogue}} Catalogue */

/** @typedef {Record<string, Record<string, string>>} Translations Each message's plural forms, by its path, such as "modes.flee.rule". */

const PLACEHOLDER = /\{(\w+)\}/g;

/**
 * A message with no placeholder stays a string, and any other becomes a function of its
 * values. An entry with the key "other" holds plural forms, of which `count` picks one;
 * they are those of ordinal numbers if it also has the key "ordinal".
 * @template {Catalogue} const Messages
 * @param {string} locale
 * @param {Messages} messages in English
 * @param {Translations} [translations] which replace them
 * @returns {Compiled<Messages>}
 */
export function compile(locale, messages, translations = {}) {
  const lists = new Intl.ListFormat(locale);
  const [cardinals, ordinals] = [new Intl.PluralRules(locale), new Intl.PluralRules(locale, { type: "ordinal" })];
  /** @param {string} words @param {Record<string, Value>} values */
  const fill = (words, values) =>
    words.replace(PLACEHOLDER, (_, name) => {
      const value = values[name];
      return Array.isArray(value) ? lists.format(value) : String(value);
    });
  /** @param {string | Catalogue} entry @param {string[]} path @returns {unknown} */
  const convert = (entry, path) => {
    const translated = translations[path.join(".")];
    if (typeof entry === "string") {
      const words = translated?.other ?? entry;
      return entry.includes("{") ? fill.bind(null, words) : words;
    }
    if (!entry.other) return Object.fromEntries(Object.entries(entry).map(([key, inner]) => [key, convert(inner, [...path, key])]));
    const [rules, forms] = ["ordinal" in entry ? ordinals : cardinals, translated ?? entry];
    return (/** @type {{count: number}} */ values) => fill(String(forms[rules.select(values.count)] ?? forms.other), values);
  };
  return /** @type {Compiled<Messages>} */ (convert(messages, []));
}

/**
 * The entry that a word from outside names, such as a gateway's code, if there is one.
 * @template Entry
 * @param {Record<string, Entry>} group
 * @param {string} key
 * @returns {Entry | undefined}
 */
export function lookUp(group, key) {
  return Object.entries(group).find(([name]) => name === key)?.[1];
}

/** As in 2:05. @param {number} seconds */
export function clock(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Gives a gateway's error or warning a capital letter and a full stop. @param {string} words */
export function sentence(words) {
  const stop = /\p{Script=Han}/u.test(words) ? "。" : ".";
  return words.charAt(0).toUpperCase() + words.slice(1) + (/[.!?。！？]$/.test(words) ? "" : stop);
}

/** Sets some labels side by side, leaving out those that do not apply. @param {(string | false | undefined)[]} labels */
export function sideBySide(...labels) {
  return labels.filter(Boolean).join(" · ");
}
