CREATE TABLE question_set (
  id        INTEGER PRIMARY KEY AUTOINCREMENT,
  name      TEXT NOT NULL,
  folded    TEXT NOT NULL UNIQUE, -- the name without letter case
  size      INTEGER NOT NULL,
  questions TEXT NOT NULL,        -- as "maze questions check --json" lists them
  edited    INTEGER NOT NULL      -- the teacher saved it by hand, so it may be in no file
) STRICT;

-- A question as one lesson asked it, whatever becomes of its set.
CREATE TABLE question (
  lesson  INTEGER NOT NULL REFERENCES lesson ON DELETE CASCADE,
  key     TEXT NOT NULL,
  content TEXT NOT NULL, -- JSON
  PRIMARY KEY (lesson, key)
) STRICT, WITHOUT ROWID;

-- An answer names no pupil: it is theirs who has its seat in its round.
CREATE TABLE answer (
  lesson   INTEGER NOT NULL REFERENCES lesson ON DELETE CASCADE,
  seat     INTEGER NOT NULL,
  id       INTEGER NOT NULL,
  round    INTEGER NOT NULL, -- which may never have been finished
  question TEXT NOT NULL,    -- its key, or '' if the game had lost it
  chosen   TEXT NOT NULL,
  correct  INTEGER NOT NULL,
  PRIMARY KEY (lesson, seat, id)
) STRICT, WITHOUT ROWID;
