-- Times are seconds since 1970. The ids of games, rounds and seats are unsigned in
-- the game, and are kept here with the same bits. AUTOINCREMENT keeps the id of
-- what was deleted from passing to something else.

CREATE TABLE class (
  id     INTEGER PRIMARY KEY AUTOINCREMENT,
  name   TEXT NOT NULL,
  folded TEXT NOT NULL UNIQUE -- the name without letter case
) STRICT;

CREATE TABLE pupil (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  class       INTEGER NOT NULL REFERENCES class ON DELETE CASCADE,
  name        TEXT NOT NULL,
  listed_as   TEXT NOT NULL, -- the name on the class list, which the teacher may have corrected
  register_id TEXT NOT NULL,
  position    INTEGER NOT NULL,
  has_left    INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX pupil_by_class ON pupil (class);

CREATE TABLE lesson (
  id    INTEGER PRIMARY KEY AUTOINCREMENT,
  class INTEGER REFERENCES class ON DELETE CASCADE,
  game  INTEGER NOT NULL UNIQUE,
  title TEXT NOT NULL,
  began INTEGER NOT NULL,
  ended INTEGER
) STRICT;
CREATE INDEX lesson_by_class ON lesson (class);

CREATE TABLE round (
  lesson INTEGER NOT NULL REFERENCES lesson ON DELETE CASCADE,
  id     INTEGER NOT NULL,
  number INTEGER NOT NULL,
  map    TEXT NOT NULL,
  mode   INTEGER NOT NULL,
  ended  INTEGER NOT NULL,
  struck INTEGER NOT NULL DEFAULT 0,
  PRIMARY KEY (lesson, id)
) STRICT, WITHOUT ROWID;

CREATE TABLE seat (
  lesson   INTEGER NOT NULL REFERENCES lesson ON DELETE CASCADE,
  id       INTEGER NOT NULL,
  name     TEXT NOT NULL DEFAULT '',
  own_name TEXT NOT NULL DEFAULT '',
  bot      INTEGER NOT NULL DEFAULT 0,
  pupil    INTEGER REFERENCES pupil ON DELETE SET NULL,
  seated   INTEGER NOT NULL DEFAULT 0, -- rises with each sitting of the lesson
  erased   INTEGER NOT NULL DEFAULT 0, -- its pupil was deleted, so nothing more is recorded of it
  PRIMARY KEY (lesson, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX seat_by_pupil ON seat (pupil);

CREATE TABLE score (
  lesson INTEGER NOT NULL,
  round  INTEGER NOT NULL,
  seat   INTEGER NOT NULL,
  points INTEGER NOT NULL CHECK (points >= 0),
  team   INTEGER NOT NULL,
  PRIMARY KEY (lesson, round, seat),
  FOREIGN KEY (lesson, round) REFERENCES round ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

CREATE TABLE move (
  lesson INTEGER NOT NULL,
  round  INTEGER NOT NULL,
  seat   INTEGER NOT NULL,
  pupil  INTEGER REFERENCES pupil ON DELETE SET NULL, -- NULL is a move to nobody
  PRIMARY KEY (lesson, round, seat),
  FOREIGN KEY (lesson, round) REFERENCES round ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX move_by_pupil ON move (pupil);
