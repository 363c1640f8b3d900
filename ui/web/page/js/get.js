// The page at /get. The gateway lists the programs, and this adds the words.

import { translatePage } from "./ui/dom.js";

translatePage();
