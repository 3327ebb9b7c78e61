-- A database of schema 2. Every later release must open it, so this file never changes.
CREATE TABLE rooms (
  id TEXT PRIMARY KEY, version INTEGER,
  variant TEXT, rows INTEGER, cols INTEGER, win_length INTEGER,
  opponent TEXT, host_seat INTEGER CHECK (host_seat IN (0, 1)),
  host_token TEXT, host_name TEXT, guest_token TEXT, guest_name TEXT,
  moves TEXT, cursor INTEGER, saved_at TEXT,
  host_wins INTEGER DEFAULT 0, guest_wins INTEGER DEFAULT 0,
  resigned_seat INTEGER CHECK (resigned_seat IN (0, 1)), former_guest_token TEXT DEFAULT '',
  offer TEXT DEFAULT 'null', before_invitation TEXT DEFAULT 'null');
CREATE INDEX untouched_rooms ON rooms (saved_at) WHERE version = 0;
INSERT INTO rooms VALUES ('room', 7, 'wild', 4, 5, 3, 'invited', 1, 'host-token', 'Zoë',
  'guest-token', 'guest', '[[4,"O"],[19,"X"]]', 1, '2026-12-26 20:00:00', 2, 3, 0, 'former-token',
  '{"cols":7,"kind":"other-game","maker":"guest","number":5,"rows":6,"status":"declined",
    "variant":"gravity","winLength":4}',
  '{"cursor":1,"moves":[[4,"O"]],"opponent":"hard","versionAfter":2}');
PRAGMA application_id = 1414812721;
PRAGMA user_version = 2;
