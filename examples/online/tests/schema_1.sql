-- A database of schema 1. Every later release must open it, so this file never changes.
CREATE TABLE rooms (
  id TEXT PRIMARY KEY, version INTEGER,
  variant TEXT, rows INTEGER, cols INTEGER, win_length INTEGER,
  opponent TEXT, host_seat INTEGER CHECK (host_seat IN (0, 1)),
  host_token TEXT, host_name TEXT, host_wants_rematch INTEGER,
  guest_token TEXT, guest_name TEXT, guest_wants_rematch INTEGER,
  moves TEXT, cursor INTEGER, saved_at TEXT);
INSERT INTO rooms VALUES ('room', 7, 'wild', 4, 5, 3, 'invited', 1, 'host-token', 'Zoë', 0,
  'guest-token', 'guest', 1, '[[4,"O"],[19,"X"]]', 1, '2026-12-26 05:00:00');
PRAGMA application_id = 1414812721;
PRAGMA user_version = 1;
