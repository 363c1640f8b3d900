// Package maps reads, generates and carries grid mazes.
//
// A [Map] is a rectangle of wall and floor, at most [MaxSide] cells each way,
// whose floor is all in one piece. It comes from a drawing ([Read], [Load]),
// from a seed ([Generate], [Random]), from the built-in set ([Named],
// [ForPlayers]) or from another machine ([Map.MarshalBinary], [Decode]).
//
// # Drawings
//
// [Read] needs no format flag. It takes
//
//   - grids, with walls as #, %, *, X, W, blocks, box lines or square emoji;
//   - posts and walls, as +--+ or o---o, at any spacing;
//   - Moving AI maps, Pac-Man layouts and single Sokoban levels;
//   - 0/1 grids, and sheets with commas, semicolons or tabs;
//   - lists of cells and their open sides, as pyamaze saves;
//
// in any encoding that Notepad saves, with or without titles, fences, frames
// and indents. The drawing's structure decides what each symbol means.
// Where it cannot, the [Report] says what was guessed, and [Options] chooses
// otherwise.
package maps
