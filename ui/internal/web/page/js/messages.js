// Every word that people read on the page. Numbers, names and lists are put in
// by functions, so that a translation can order and inflect them as it must.

/** @import { Connection, Notice } from "./net/wire.js" */

const language = "en";
const lists = new Intl.ListFormat("en-GB");
const ordinals = new Intl.PluralRules(language, { type: "ordinal" });
/** @type {Record<string, string>} */
const ORDINAL_ENDINGS = { one: "st", two: "nd", few: "rd", other: "th" };
/** In alphabetical order, so that an initial is enough to tell one. */
const TEAMS = ["", "Ants", "Bees", "Cats", "Dogs", "Elks", "Foxes", "Goats", "Hares"];
/** @type {Record<string, string>} */
const GRADES = { slow: "Slow", fast: "Fast", easy: "Easy", normal: "Normal", hard: "Hard" };

/** @param {number} n @param {string} one @param {string} many */
const count = (n, one, many) => `${n} ${n === 1 ? one : many}`;
/** @param {number} n */
const ordinal = (n) => n + ORDINAL_ENDINGS[ordinals.select(n)];
/** @param {string} words */
const sentence = (words) => words.charAt(0).toUpperCase() + words.slice(1) + (/[.!?]$/.test(words) ? "" : ".");

export const text = {
  language,
  sentence,
  list: (/** @type {string[]} */ items) => lists.format(items),
  maze: "Maze",
  cancel: "Cancel",
  close: "Close",

  // Joining
  motto: "Catch the pigeons!",
  yourName: "Your name",
  passcode: "Passcode",
  play: "Play",
  joining: "Joining…",
  lag: "LAG",
  reconnecting: "Reconnecting… Your points are safe.",
  linkLost:
    "The game does not answer. Keep this page open: it will come back by itself. Check your Wi-Fi, or ask your teacher whether the game is running.",
  gatewayCutOff: "The computer that serves this page has lost the others. Keep this page open, and tell your teacher.",

  // Playing
  board: "The maze",
  scores: "Scores",
  you: "YOU",
  youNote: "you",
  away: "away",
  bot: "bot",
  awayName: (/** @type {string} */ name) => `${name} (away)`,
  andMore: (/** @type {number} */ n) => `and ${n} more`,
  teamName: (/** @type {number} */ team) => TEAMS[team],
  teamMark: (/** @type {number} */ team) => TEAMS[team].charAt(0),
  round: (/** @type {number} */ n) => `Round ${n}`,
  phases: { waiting: "Warm-up", countdown: "Get ready", play: "", paused: "", podium: "Finished" },
  clock: (/** @type {number} */ seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
  go: "Go!",
  paused: "Paused",
  ownPoint: "+1",
  point: (/** @type {string} */ name) => `+1 ${name}`,
  /** @param {number} score @param {number} rank @param {number} players */
  ownScore: (score, rank, players) => count(score, "pigeon", "pigeons") + (score > 0 && players > 1 ? ` · ${ordinal(rank)}` : ""),
  warmUpByKeys: "Run with the arrow keys or W A S D.",
  warmUpByTouch: "Swipe to run.",
  waitingFor: (/** @type {string} */ referee) => (referee ? `${referee} starts the round.` : "The round starts soon."),
  up: "Up",
  right: "Right",
  down: "Down",
  left: "Left",
  stop: "Stand still",

  // The podium
  pigeonsCaught: (/** @type {number} */ n) => count(n, "pigeon", "pigeons"),
  /** @param {string[]} names */
  playersWin: (names) => ["The pigeons win!", `${names[0]} wins!`][names.length] ?? "It’s a tie!",
  /** @param {number[]} teams */
  teamsWin: (teams) => `The ${lists.format(teams.map((team) => TEAMS[team]))} ${teams.length === 1 ? "win" : "tie"}!`,
  /** @param {number} score @param {number} rank @param {number} players */
  ownResult: (score, rank, players) =>
    score > 0
      ? `You caught ${count(score, "pigeon", "pigeons")}: ${ordinal(rank)} of ${players}.`
      : "They got away this time. Try cutting one off at a corner!",

  // A player's menu
  menu: "Menu",
  sound: "Sound",
  fullScreen: "Full screen",
  howToPlay: "Catch more pigeons than anyone else. They flee, but they tire, and cutting one off works best.",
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
  /** @param {number} players @param {boolean} locked @param {boolean} passcode */
  entry: (players, locked, passcode) =>
    [count(players, "player", "players"), locked && "locked", passcode && "passcode needed"].filter(Boolean).join(" · "),
  askForControls: "Ask for the controls",
  askedForControls: (/** @type {string} */ name) => `Asking as “${name}”…`,
  controlsRefused: "The referee keeps the controls.",

  // The referee's menu
  refereeMenu: "Referee",
  orders: { start: "Start the round", pause: "Pause", resume: "Resume" },
  endRound: "End the round",
  downloadResults: "Download results",
  panels: { settings: "Settings", mazes: "Maze", players: "Players", network: "Network" },
  settings: {
    round: { label: "Round length", about: "From the next round on." },
    speed: { label: "Speed", about: "From the next round on." },
    pigeons: { label: "Pigeons", about: "Automatic is one, plus one for every eight players." },
    bots: { label: "Bots", about: "Runners that the computer plays." },
    botLevel: { label: "Bot level", about: "Hard bots cut pigeons off." },
    teams: { label: "Teams", about: "They are kept even as people come and go." },
    locked: { label: "Locked", about: "Only those who already have a seat can join a locked game." },
  },
  /** @param {number} length in milliseconds */
  roundLength: (length) => {
    if (length === 0) return "No limit";
    return length % 60_000 === 0 ? `${length / 60_000} min` : `${length / 1000} s`;
  },
  grade: (/** @type {string} */ grade) => GRADES[grade] ?? grade,
  countOrNone: (/** @type {number} */ n) => (n === 0 ? "None" : String(n)),
  yesOrNo: (/** @type {boolean} */ yes) => (yes ? "Yes" : "No"),
  automatic: "Automatic",
  automaticMap: "One that suits the number of players",
  random: "Random",
  randomMap: "A new maze for every round",
  /** @param {string} name @param {boolean} atOnce */
  currentMap: (name, atOnce) => (atOnce ? `Chosen: ${name}` : `For the next round: ${name}`),
  builtIn: "Built in",
  mapFromFile: "Maze from a file…",
  invert: "Swap hedges and paths",
  offers: "From the class",
  offerArrived: (/** @type {string} */ name) => `${name} offers a maze. It is in the referee’s menu.`,
  /** @param {string} name @param {number} width @param {number} height */
  offeredBy: (name, width, height) => `By ${name}, ${width}×${height}`,
  preview: "Preview",
  decline: "Decline",
  playThisMaze: "Play this maze",
  watching: "watching",
  remove: "Remove",
  renameWhom: (/** @type {string} */ name) => `Rename ${name}`,
  removeWhom: (/** @type {string} */ name) => `Remove ${name}?`,
  removalLasts: "That browser or computer will not be able to join this game again, even under another name.",
  requestArrived: (/** @type {string} */ name) =>
    `“${name}” asks for the referee’s controls. Allow it only if a screen of your own shows that name.`,
  allow: "Allow",
  refuse: "Refuse",
  /** @param {string} host @param {number} troubled */
  networkSummary: (host, troubled) =>
    `${host ? `${host} is the host.` : "There is no host just now."} ${troubled === 0 ? "No link has trouble." : `${count(troubled, "link has", "links have")} trouble.`}`,
  unreachable: "Newcomers cannot reach any computer in this game. Allow maze through the firewall on one of them.",
  isHost: "Host",
  makeHost: "Make host",
  /** @param {Connection} link */
  linkFigures: ({ roundTrip, loss, stalls, longestStall }) =>
    `${Math.round(roundTrip)} ms delay · ${loss}% lost · ${count(stalls, "stall", "stalls")}${stalls > 0 ? `, up to ${(longestStall / 1000).toFixed(1)} s` : ""}`,

  // The editor
  editorBoard: "Your maze. The arrow keys move a cursor, and the space bar changes its cell.",
  hedge: "Hedge",
  path: "Path",
  mirror: "Mirror",
  undo: "Undo",
  startFrom: "Start from…",
  blankMaze: (/** @type {number} */ width, /** @type {number} */ height) => `Empty, ${width}×${height}`,
  mazeTitle: "The name of your maze",
  myMaze: "My maze",
  open: "Open…",
  save: "Save",
  offerToReferee: "Offer to the referee",
  offerSending: "Sending…",
  offerSent: "Sent. The referee can play it while you keep this page open.",
  /** @param {number} width @param {number} height @param {number} players */
  loads: (width, height, players) => `Ready to play: ${width}×${height}, with room for about ${count(players, "player", "players")}.`,
  sealedOff: (/** @type {number} */ n) =>
    `Nobody can reach the ${count(n, "cell", "cells")} marked ×. Open a way in, or the game will fill that part with hedge.`,
  wontLoad: (/** @type {string} */ cause) => `This maze will not load. ${sentence(cause)}`,
  cannotCheck: "The game does not answer, so the maze cannot be checked just now.",
  tooLargeToEdit: (/** @type {number} */ side) =>
    `That maze is too large to draw on here: the limit is ${side}×${side}. A text editor can change it.`,

  // The downloads
  getTitle: "Get maze",
  getAbout: "The program plays in a terminal, and can host a game. You do not need it to play in this browser.",
  getOwn: "the one that runs this game",
  getHow: "On macOS and Linux, run chmod +x on the file before you start it.",
  playHere: "Play in the browser",
};

/** @typedef {{title: string, advice: string, action?: string}} Refusal */

const TRY_AGAIN = "Try again";
const RELOAD = "Reload";

/** What happened, what to do, and the button that does it. @param {Notice} refusal @returns {Refusal} */
export function refusalText({ code, limit }) {
  /** @type {Record<string, Refusal>} */
  const refusals = {
    "old-page": {
      title: "This page is out of date",
      advice: "The game runs a newer version. Reload to get it; your seat is kept.",
      action: RELOAD,
    },
    "old-gateway": {
      title: "The game runs an older version",
      advice: "Reload to get the page that fits it; your seat is kept.",
      action: RELOAD,
    },
    "need-passcode": { title: "This game has a passcode", advice: "Ask your teacher for it.", action: "Join" },
    "wrong-passcode": { title: "That is not the passcode", advice: "Check its capital letters, or ask your teacher.", action: "Join" },
    full: {
      title: "The game is full",
      advice: `${limit ? `All ${limit} places are taken. ` : ""}Try again when someone has left.`,
      action: TRY_AGAIN,
    },
    locked: { title: "The game is locked", advice: "Ask the referee to unlock it, and then try again.", action: TRY_AGAIN },
    removed: { title: "The referee has removed you", advice: "You cannot join this game again. Talk to your teacher.", action: TRY_AGAIN },
    replaced: {
      title: "The game is open in another tab",
      advice: "Your seat has moved there. Close this tab, or bring it back.",
      action: "Carry on here",
    },
    "too-many": {
      title: "Too many tries at once",
      advice: "Close the game’s other tabs, wait a little, and try again.",
      action: TRY_AGAIN,
    },
    "bad-message": {
      title: "Something went wrong",
      advice: "The game did not understand this page. Reload it; your seat is kept.",
      action: RELOAD,
    },
  };
  return (
    refusals[code] ?? {
      title: "The game did not let you in",
      advice: `Try again, or tell your teacher this word: ${code}.`,
      action: TRY_AGAIN,
    }
  );
}

/** A piece of news, or why an order was denied. @param {Notice} notice */
export function noticeText({ code, name = "" }) {
  /** @type {Record<string, string>} */
  const notices = {
    "new-host": `${name} is now the host.`,
    "new-referee": `${name} is now the referee.`,
    refereeing: "You are now the referee.",
    renamed: `You are now called ${name}.`,
    "not-referee": "Only the referee can do that.",
    "no-link": "The game cannot be reached just now. Try again in a moment.",
    "no-seat": "You have no seat yet. Try again in a moment.",
    "name-chosen": "The referee has chosen your name, so only they can change it.",
    "name-blank": "A name needs at least one letter.",
    "seat-gone": `${name || "That player"} has left.`,
    "seat-senior": `${name} joined before you, so you cannot do that to them.`,
    "seat-away": `${name} is away. A stand-in referee can only do that to someone who is here.`,
    "seat-own": "You cannot do that to yourself.",
    "seat-bot": `${name} is one of the game’s bots. Change their number in the settings.`,
    "round-over": "The round is over.",
    "round-under-way": "A round is already under way.",
    "no-round": "No round is under way.",
    "not-paused": "The round is not paused.",
    "bad-setting": "That setting is out of range.",
    "bad-map": "That maze does not load.",
    "cannot-host": `${name || "That computer"} cannot be the host.`,
    "old-host": "The host runs an older version of maze, which cannot do that.",
  };
  return notices[code] ?? "The game did not allow that.";
}

/** The cause of a link's trouble. @param {string} code */
export function troubleText(code) {
  /** @type {Record<string, string>} */
  const troubles = {
    "": "",
  };
  return troubles[code] ?? "This link has trouble.";
}
