-- Pupils' programs. A task is a level's name, or "match".

CREATE TABLE draft (
  pupil    INTEGER NOT NULL REFERENCES pupil ON DELETE CASCADE,
  task     TEXT NOT NULL,
  language TEXT NOT NULL,
  source   TEXT NOT NULL,
  at       INTEGER NOT NULL,
  solved   INTEGER NOT NULL, -- by the word of the pupil's own page, so it is no mark
  PRIMARY KEY (pupil, task, language)
) STRICT;

CREATE TABLE hand_in (
  pupil      INTEGER NOT NULL REFERENCES pupil ON DELETE CASCADE,
  task       TEXT NOT NULL,
  language   TEXT NOT NULL,
  source     TEXT NOT NULL,
  at         INTEGER NOT NULL,
  verdict    TEXT NOT NULL DEFAULT '', -- until it is marked
  seed       INTEGER NOT NULL DEFAULT 0,
  steps      INTEGER NOT NULL DEFAULT 0,
  best       INTEGER NOT NULL DEFAULT 0,
  looked     INTEGER NOT NULL DEFAULT 0,
  most_looks INTEGER NOT NULL DEFAULT 0,
  error      TEXT NOT NULL DEFAULT '',
  PRIMARY KEY (pupil, task)
) STRICT;
