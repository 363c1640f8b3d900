import { language } from "../language.js";
import { t } from "../messages.js";
import { element } from "./dom.js";

/** A list of the languages, each by its own name. A choice loads the page again, and the gateway remembers it. */
export function languageChooser() {
  const options = language.languages.map(([code, name]) =>
    element("option", { value: code, lang: code, selected: code === language.code }, name),
  );
  const list = element("select", { className: "language", title: t("Language") }, ...options);
  list.addEventListener("change", () => {
    const query = new URLSearchParams(location.search);
    query.set("lang", list.value);
    location.replace(`${location.pathname}?${query}`);
  });
  return list;
}
