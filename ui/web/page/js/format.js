// Turns values into text, in any language.

const VERB = /%(?:\[(\d+)\])?([sd%])/g;

/**
 * Fills in %s, %d and %[2]s, as Go does. A format that is given no values is left as it is.
 * @param {string} format
 * @param {(string | number)[]} values
 */
export function fill(format, values) {
  if (values.length === 0) return format;
  let position = 0;
  return format.replace(VERB, (_, index, verb) => {
    if (verb === "%") return verb;
    position = index ? Number(index) : position + 1;
    return String(values[position - 1]);
  });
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

/** Makes a button's label of words that a terminal shows beside a key. @param {string} words */
export function capital(words) {
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Gives an error or a warning a capital letter and a full stop. @param {string} words */
export function sentence(words) {
  const stop = /\p{Script=Han}/u.test(words) ? "。" : ".";
  return capital(words) + (/[.!?。！？]$/.test(words) ? "" : stop);
}

/** Sets some labels side by side, leaving out those that do not apply. @param {(string | false | undefined)[]} labels */
export function sideBySide(...labels) {
  return labels.filter(Boolean).join(" · ");
}
