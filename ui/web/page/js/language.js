// The reader's language, which the gateway has put into the page.

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {[code: string, name: string][]} languages all that the gateway has
 * @property {Record<string, string | Record<string, string>>} messages by their keys, each as words or as plural forms; none for English
 * @property {string} title of a game that was given none, with {Name}
 * @property {string} pattern of a made-up name, with {Trait} and {Animal}
 * @property {Record<string, string>} traits by their English
 * @property {Record<string, string>} animals likewise
 * @property {Record<string, {name: string, rule: string}>} modes
 * @property {string[]} teams by number, with "" for no team
 * @property {Record<string, {title: string, about: string}>} awards of which about takes the value
 * @property {Record<string, string>} troubles of a link, each of which takes a name
 * @property {Record<string, {title: string, advice: string, action: string}>} refusals by code, with "" for any other
 */

const ENGLISH = `{"code": "en", "languages": [], "messages": {}, "title": "", "pattern": "", "traits": {}, "animals": {},
  "modes": {}, "teams": [], "awards": {}, "troubles": {}, "refusals": {}}`;

/** Outside a browser it is English. @type {Language} */
export const language = JSON.parse(globalThis.document?.getElementById("language")?.textContent ?? ENGLISH);

const traits = new Map(Object.entries(language.traits));
const animals = new Map(Object.entries(language.animals));
/** The made-up names that have been translated so far. @type {Set<string>} */
const madeUp = new Set();

/** Translates a name that the game made up, and leaves any other as it is. @param {string} name */
export function playerName(name) {
  const [first, second = "", more] = name.split(" ");
  const [trait, animal] = [traits.get(first), animals.get(second)];
  if (!trait || !animal || more !== undefined) return name;
  const translated = language.pattern.replace("{Trait}", trait).replace("{Animal}", animal);
  madeUp.add(translated);
  return translated;
}

/** Whether a name that is shown is the game's own words. @param {string} name */
export function isMadeUp(name) {
  return madeUp.has(name);
}

/** Does the same for a game's title. @param {string} title */
export function gameTitle(title) {
  const name = /^(.+)'s game$/.exec(title)?.[1];
  return name ? language.title.replace("{Name}", () => playerName(name)) : title;
}

/** JSON.parse for what a gateway sends, with made-up names translated. @param {string} json */
export function parseWithNames(json) {
  const hasNames = language.code !== "en" && /"(name|host|referee)":"/.test(json); // most frames have none
  /** @param {string} key @param {unknown} value */
  const translate = (key, value) => (typeof value === "string" && ["name", "host", "referee"].includes(key) ? playerName(value) : value);
  return JSON.parse(json, hasNames ? translate : undefined);
}
