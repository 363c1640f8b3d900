// Every word that people read on the page, in English. A message is a whole sentence or a
// label, with {placeholders}; format.js explains the forms. Its path is its key in the catalogues.

import { compile, lookUp } from "./format.js";
import { language } from "./language.js";

/** @import { Refusal } from "./net/wire.js" */

export const english = /** @type {const} */ ({
  maze: "Maze",
  cancel: "Cancel",
  close: "Close",
  language: "Language",
  names: "{names}",
  place: { ordinal: "", one: "{count}st", two: "{count}nd", few: "{count}rd", other: "{count}th" },
  pigeons: { one: "{count} pigeon", other: "{count} pigeons" },
  points: { one: "{count} point", other: "{count} points" },
  players: { one: "{count} player", other: "{count} players" },

  // Joining
  motto: "Catch the pigeons!",
  yourName: "Your name",
  passcode: "Passcode",
  play: "Play",
  joining: "Joining…",
  whoAreYou: "Who are you?",
  pickYourName: "Pick your own name, so that your points count.",
  areYou: "Are you {name}?",
  thatIsMe: "Yes, that’s me",
  notOnTheList: "I am not on the list",
  lag: "LAG",
  reconnecting: "Reconnecting… Your points are safe.",
  linkLost:
    "The game does not answer. Keep this page open: it will come back by itself. Check your Wi-Fi, or ask your teacher whether the game is running.",
  gatewayCutOff: "The computer that serves this page has lost the others. Keep this page open, and tell your teacher.",

  // Playing
  board: "The maze",
  scores: "Scores",
  you: "YOU",
  notes: { own: "you", away: "away", bot: "bot", crashed: "crashed", carrying: "has a pigeon", fleeing: "is a pigeon" },
  botName: "{name} (bot)",
  awayName: "{name} (away)",
  andMore: "and {count} more",
  teams: { 1: "Ants", 2: "Bees", 3: "Cats", 4: "Dogs", 5: "Elks", 6: "Foxes", 7: "Goats", 8: "Hares" },
  round: "Round {number}",
  roundOf: "Round {number} of {rounds}",
  phases: { waiting: "Warm-up", countdown: "Get ready", podium: "Finished" },
  go: "Go!",
  paused: "Paused",
  ownPoint: "+1",
  point: "+1 {name}",
  inAll: "{count} in all",
  warmUpByKeys: "Run with the arrow keys or W A S D.",
  warmUpByTouch: "Swipe to run.",
  waitingFor: "{name} starts the round.",
  startsSoon: "The round starts soon.",
  up: "Up",
  right: "Right",
  down: "Down",
  left: "Left",
  stop: "Stand still",

  // The modes
  modes: {
    classic: { name: "Classic", rule: "Catch more pigeons than anyone else." },
    together: { name: "Together", rule: "Pigeons never tire. Corner them together, and all who help score." },
    carry: { name: "Carry", rule: "Carry a pigeon to your loft. A rival’s touch takes it." },
    flee: { name: "Flee", rule: "Pigeons score while they stay free. Catch one to take its place." },
  },
  goal: "Goal: {caught} of {target}",
  goalMet: "Goal met: {caught} of {target}!",
  yourLoft: "YOUR LOFT",
  takeItHome: "You have a pigeon. Take it to your loft!",
  stayFree: "You are a pigeon. Stay free!",

  // The podium
  nobodyWins: "The pigeons win!",
  roundTitles: { player: "{name} wins!", team: "The {name} win!", teams: "The {names} tie!", tie: "It’s a tie!" },
  lessonTitles: {
    player: "{name} wins the lesson!",
    team: "The {name} win the lesson!",
    teams: "The {names} share the lesson!",
    tie: "The lesson is a tie!",
  },
  classWins: "The class wins: {caught} of {target}!",
  flockWins: "The flock wins: {caught} of {target}.",
  ownResult: {
    one: "You scored {count} point, and came {place} of {players}.",
    other: "You scored {count} points, and came {place} of {players}.",
  },
  ownBlank: "No points this time. Try cutting a pigeon off at a corner!",
  ownTotal: {
    one: "With {count} point in all, you are {place} of {players}.",
    other: "With {count} points in all, you are {place} of {players}.",
  },
  totals: { one: "Totals after {count} round", other: "Totals after {count} rounds" },
  climbed: { one: "Up {count} place", other: "Up {count} places" },
  fell: { one: "Down {count} place", other: "Down {count} places" },
  bestClimb: { one: "{names} climbed {count} place.", other: "{names} climbed {count} places." },
  awards: {
    improved: { title: "Most improved", about: { one: "{count} point more than at first", other: "{count} points more than at first" } },
    "best-round": { title: "Best round", about: { one: "{count} point in one round", other: "{count} points in one round" } },
    steadiest: { title: "Steadiest", about: { one: "{count} point or more every round", other: "{count} points or more every round" } },
    "best-finish": { title: "Best finish", about: { one: "Up {count} place at the end", other: "Up {count} places at the end" } },
  },

  // A player's menu
  menu: "Menu",
  sound: "Sound",
  fullScreen: "Full screen",
  steerByKeys: "Steer with the arrow keys, W A S D or a gamepad. Press a turn early, and you take the next opening. Space stops you.",
  steerByTouch: "Swipe anywhere, or use the pad. Swipe early, and you take the next opening. The middle of the pad stops you.",
  changeName: "Change my name",
  name: "Name",
  rename: "Rename",
  wholeMaze: "Show the whole maze",
  followRunner: "Follow my runner",
  showPad: "Show the pad",
  hidePad: "Hide the pad",
  drawAMaze: "Draw a maze",
  backToGame: "Back to the game",

  // The projector
  projector: "Maze projector",
  scanToPlay: "Scan or type to play",
  locked: "locked",
  passcodeNeeded: "passcode needed",
  missing: "Not here yet ({count}): {names}",
  askForControls: "Ask for the controls",
  askedForControls: "Asking as “{name}”…",
  controlsRefused: "The referee keeps the controls.",

  // The referee's menu
  refereeMenu: "Referee",
  orders: { start: "Start the round", pause: "Pause", resume: "Resume" },
  endRound: "End the round",
  panels: { settings: "Game", mazes: "Maze", players: "Players", lesson: "Class", network: "Network" },
  noLimit: "No limit",
  minutes: "{count} min",
  seconds: "{count} s",
  grades: { slow: "Slow", fast: "Fast", easy: "Easy", normal: "Normal", hard: "Hard" },
  none: "None",
  yes: "Yes",
  no: "No",
  automatic: "Automatic",
  changeModeTo: "Change to {mode}?",
  putsOut: {
    one: "{names} runs an older maze that plays only Classic, and would be put out of the game.",
    other: "{names} run an older maze that plays only Classic, and would be put out of the game.",
  },
  changeMode: "Change the mode",

  // Its mazes
  automaticMap: "One that suits the number of players",
  random: "Random",
  randomMap: "A new maze for every round",
  currentMap: "Chosen: {name}",
  nextMap: "For the next round: {name}",
  playlist: { one: "{count} maze, in turn", other: "{count} mazes, in turn" },
  builtIn: "Built in",
  mapFromFile: "Maze from a file…",
  playlistFromFiles: "Several, in turn…",
  playTheseMazes: "Play these mazes",
  leftOut: "{name} is left out. {cause}",
  invert: "Swap hedges and paths",
  offers: "From the class",
  offerArrived: "{name} offers a maze. It is in the referee’s menu.",
  offeredBy: "By {name}, {width}×{height}",
  preview: "Preview",
  decline: "Decline",
  playThisMaze: "Play this maze",

  // Its players
  findPlayer: "Find a name",
  shuffle: "Shuffle the teams",
  even: "Even the teams by score",
  seatNotes: { watching: "watching", removed: "removed", deputy: "has the controls", old: "older maze", suspect: "name to check" },
  manage: "Manage",
  showWish: "Show the name that they asked for",
  allowName: "Allow that name",
  team: "Team",
  help: "Give a quiet hand",
  stopHelp: "Stop giving a hand",
  aboutHelp: "New pigeons appear near them, and they win ties. No other screen shows it.",
  unshare: "Take the controls back",
  handOver: "Make them the referee",
  handOverTo: "Make {name} the referee?",
  handOverWithCode: "You lose the controls. Your code takes them back.",
  handOverWithoutCode: "You lose the controls, and you have set no code that would take them back.",
  remove: "Remove",
  restore: "Let them back in",
  renameWhom: "Rename {name}",
  removeWhom: "Remove {name}?",
  removalLasts: "They cannot join again, even under another name, until you let them back in.",
  requestArrived: "“{name}” asks for the referee’s controls. Allow it only if a screen of your own shows that name.",
  allow: "Allow",
  refuse: "Refuse",

  // Its class
  downloads: "Download",
  downloadResults: "Rounds (CSV)",
  downloadTotals: "Totals (CSV)",
  downloadWorkbook: "Both (Excel)",
  noResults: "There is nothing to download until a round has ended.",
  classList: "Class list",
  noClassList: "With a list, pupils pick their own names, and the marks come in its order.",
  classSize: { one: "The list has {count} name.", other: "The list has {count} names." },
  classFromFile: "List from a file…",
  dropClass: "Drop the list",
  useClass: "Use this list",
  classWontLoad: "This list will not load. {cause}",
  classCannotBeRead: "The game does not answer, so the list cannot be read just now.",
  code: "Referee’s code",
  noCode: "A code of your own takes the controls back from any device.",
  hasCode: "Your code is set. It takes the controls back from any device.",
  setCode: "Set a code…",
  saveCode: "Set the code",
  codeAdvice: "Make up a new one, since others on this network could overhear it.",
  useCode: "Use the referee’s code",
  takeControls: "Take the controls",

  // Its network
  hostIs: "{name} is the host.",
  noHost: "There is no host just now.",
  noTrouble: "No link has trouble.",
  troubled: { one: "{count} link has trouble.", other: "{count} links have trouble." },
  unreachable: "Newcomers cannot reach any computer in this game. Allow maze through the firewall on one of them.",
  isHost: "Host",
  makeHost: "Make host",
  delay: "{count} ms delay",
  loss: "{percent}% lost",
  noStalls: "no stalls",
  stalls: { one: "{count} stall, of {seconds} s", other: "{count} stalls, up to {seconds} s" },
  troubles: {
    silent: "Nothing is heard from it. It may be asleep, switched off or out of range.",
    stalling: "Its Wi-Fi keeps pausing, as it does while it scans or saves power.",
    lossy: "Many packets are lost. It may be too far from the access point.",
    delayed: "Its packets come late. The network may be busy.",
    firewalled: "Its firewall keeps newcomers out, so it can play but should not host.",
  },
  someTrouble: "This link has trouble.",

  // The editor
  editorBoard: "Your maze. The arrow keys move a cursor, and the space bar changes its cell.",
  hedge: "Hedge",
  path: "Path",
  mirror: "Mirror",
  undo: "Undo",
  startFrom: "Start from…",
  blankMaze: "Empty, {width}×{height}",
  mazeTitle: "The name of your maze",
  myMaze: "My maze",
  open: "Open…",
  save: "Save",
  offerToReferee: "Offer to the referee",
  offerSending: "Sending…",
  offerSent: "Sent. The referee can play it while you keep this page open.",
  loads: {
    one: "Ready to play: {width}×{height}, with room for about {count} player.",
    other: "Ready to play: {width}×{height}, with room for about {count} players.",
  },
  sealedOff: {
    one: "Nobody can reach the cell marked ×. Open a way in, or the game will fill it with hedge.",
    other: "Nobody can reach the {count} cells marked ×. Open a way in, or the game will fill that part with hedge.",
  },
  wontLoad: "This maze will not load. {cause}",
  cannotCheck: "The game does not answer, so the maze cannot be checked just now.",
  tooLargeToEdit: "That maze is too large to draw on here: the limit is {side}×{side}. A text editor can change it.",

  // The downloads
  getTitle: "Get maze",
  getAbout: "The program plays in a terminal, and can host a game. You do not need it to play in this browser.",
  getOwn: "the one that runs this game",
  getHow: "On macOS and Linux, run chmod +x on the file before you start it.",
  playHere: "Play in the browser",

  // Replays
  replay: "Watch a recording",
  replayHow: "Choose a file that maze made with --record, or drop it here.",
  openRecording: "Open a recording",
  openingRecording: "Opening…",
  recordingUnsent: "The game that serves this page does not answer, and it is needed to open a recording.",
  oldBrowser: "This browser is too old to play the match. Open the report in a newer one.",
  cutShort: "cut short",
  pauseReplay: "Pause (space)",
  playReplay: "Play (space)",
  stepBack: "One step back (←)",
  stepOn: "One step on (→)",
  position: "Position",
  timeOf: "{time} / {length}",
  replaySpeed: "Speed",
  times: "{factor}×",
  program: "Program",
  answered: "Step {step}: answered {word}.",
  noAnswer: "Step {step}: no answer.",
  marked: { one: "Marked {count} cell.", other: "Marked {count} cells." },

  // By a gateway's code: what happened, what to do, and the button that does it.
  refusals: {
    "old-page": {
      title: "This page is out of date",
      advice: "The game runs a newer version. Reload to get it; your seat is kept.",
      action: "Reload",
    },
    "old-gateway": {
      title: "The game runs an older version",
      advice: "Reload to get the page that fits it; your seat is kept.",
      action: "Reload",
    },
    "need-passcode": { title: "This game has a passcode", advice: "Ask your teacher for it.", action: "Join" },
    "wrong-passcode": { title: "That is not the passcode", advice: "Check its capital letters, or ask your teacher.", action: "Join" },
    full: { title: "The game is full", advice: "Every place is taken. Try again when someone has left.", action: "Try again" },
    locked: { title: "The game is locked", advice: "Ask the referee to unlock it, and then try again.", action: "Try again" },
    removed: { title: "The referee has removed you", advice: "Talk to your teacher, who can let you back in.", action: "Try again" },
    replaced: {
      title: "The game is open in another tab",
      advice: "Your seat has moved there. Close this tab, or bring it back.",
      action: "Carry on here",
    },
    "too-many": {
      title: "Too many tries at once",
      advice: "Close the game’s other tabs, wait a little, and try again.",
      action: "Try again",
    },
    "bad-message": {
      title: "Something went wrong",
      advice: "The game did not understand this page. Reload it; your seat is kept.",
      action: "Reload",
    },
  },
  someRefusal: { title: "The game did not let you in", advice: "Try again, or tell your teacher this word: {code}.", action: "Try again" },

  // By a gateway's code: news, and why an order was denied.
  noLink: "The game cannot be reached just now. Try again in a moment.",
  onlyStandingIn: "You are standing in for the referee, and may only start, pause and end rounds.",
  onlyDeputy: "The controls are only shared with you, and are not yours to pass on.",
});

export const text = compile(language.code === "en" ? "en-GB" : language.code, english, language.messages);

/** @param {Refusal} refusal */
export function refusalText({ code }) {
  return lookUp(text.refusals, code) ?? { ...text.someRefusal, advice: text.someRefusal.advice({ code }) };
}

/** A mode's name and its rule. A mode that is newer than this page has only its word. @param {string} mode */
export function modeText(mode) {
  return lookUp(text.modes, mode) ?? { name: mode, rule: "" };
}

/** @param {number} team 0 for none */
export function teamName(team) {
  return lookUp(text.teams, String(team)) ?? "";
}

/** The letter that stands for a team, in every language. @param {number} team */
export function teamMark(team) {
  return " ABCDEFGH".charAt(team).trim();
}
