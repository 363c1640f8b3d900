import { t } from "../../page/js/messages.js";

/** @import { Failure } from "./sandbox.js" */

/** What a beginner should look for, by the languages' names for their errors. @type {[string[], string][]} */
const ADVICE = [
  [["SyntaxError"], t("This cannot be read. Look for a missing bracket, quote or colon, here or just above.")],
  [["IndentationError", "TabError"], t("The spaces at the start of this line do not fit the lines around it.")],
  [["NameError", "ReferenceError", "UnboundLocalError"], t("This name has no value yet. Check its spelling. A word needs quotes.")],
  [["AttributeError", "TypeError"], t("A value is not what this line expects. Check the spelling and the brackets.")],
  [["IndexError", "KeyError"], t("This line asks for something that is not in the list or dictionary.")],
  [["NoMove"], t("Your program needs a function called move.")],
  [["BadAnswer"], t("move must return up, down, left, right or stop, in quotes.")],
  [["HiddenMaze"], t("This level hides the maze. You can only ask which ways are open.")],
  [["Stuck", "RecursionError"], t("Your program did not finish its step, and was stopped. Look for a loop that never ends.")],
];

/** @param {Failure} error */
export function inPlainWords({ kind, line }) {
  const advice = ADVICE.find(([kinds]) => kinds.includes(kind))?.[1] ?? t("Your program stopped with an error.");
  return line > 0 ? t("Line %d: %s", line, advice) : advice;
}
