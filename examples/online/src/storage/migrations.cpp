#include "storage/migrations.h"

namespace tictactoe::online {
namespace {

/// Today's tables. In `rooms`, `saved_at` is when the room was last played.
constexpr const char* kTablesOfSchema4 = R"(
  CREATE TABLE rooms (
    id TEXT PRIMARY KEY, version INTEGER, opponent TEXT,
    host_token TEXT, host_name TEXT, host_key TEXT,
    guest_token TEXT, guest_name TEXT, guest_key TEXT,
    has_had_a_move INTEGER, game INTEGER, offer TEXT, saved_at TEXT);
  CREATE TABLE games (
    room TEXT, number INTEGER,
    variant TEXT, rows INTEGER, cols INTEGER, win_length INTEGER, options TEXT,
    host_seat INTEGER CHECK (host_seat IN (0, 1)),
    moves TEXT, cursor INTEGER, resigned_seat INTEGER CHECK (resigned_seat IN (0, 1)),
    left_at INTEGER, is_carried_over INTEGER,
    PRIMARY KEY (room, number)) WITHOUT ROWID;
  CREATE INDEX rooms_of_host ON rooms (host_token);
  CREATE INDEX rooms_of_guest ON rooms (guest_token);
  CREATE INDEX untouched_rooms ON rooms (saved_at) WHERE version = 0;
  CREATE TRIGGER delete_whole_room AFTER DELETE ON rooms BEGIN
    DELETE FROM games WHERE room = old.id;
  END;
)";

constexpr const char* kSetSchema3Aside = R"(
  DROP INDEX untouched_rooms;
  DROP TRIGGER delete_whole_room;
  ALTER TABLE rooms RENAME TO old_rooms;
  ALTER TABLE games RENAME TO old_games;
)";

/// A room of schema 3 could change its players. It becomes one room for each pair that had a score
/// there: for each opponent, and for each match. The pair on the board keeps the id.
constexpr const char* kRowsOfSchema4 = R"(
  -- A seat that was freed for the same person goes back to its last holder.
  CREATE TEMP VIEW seats AS
    SELECT room, number, host_name, guest_name,
           iif(host_token = '', host_former_token, host_token) AS host_token,
           iif(guest_token = '', guest_former_token, guest_token) AS guest_token
    FROM matches;

  -- Each game, with its players. In a match that nobody joined, whoever waited is the host.
  CREATE TEMP TABLE seated AS
    SELECT g.*, g.number = r.game AS is_on_board,
           ifnull(s.host_token = '' OR s.guest_token = '', 0) AS is_untaken,
           s.host_token IS '' AS has_swapped,
           coalesce(nullif(s.host_token, ''), s.guest_token, r.owner_token) AS host_token,
           iif(s.host_token IS '', s.guest_name, ifnull(s.host_name, r.owner_name)) AS host_name,
           iif(s.host_token != '', s.guest_token, '') AS guest_token,
           iif(s.host_token != '' AND s.guest_token != '', s.guest_name, '') AS guest_name
    FROM old_games g JOIN old_rooms r ON r.id = g.room
      LEFT JOIN seats s ON g.opponent = 'invited' AND s.room = g.room AND s.number = g.match;
  CREATE INDEX temp.seated_by_room ON seated (room);

  -- An untaken invitation that is on the board goes on with an empty one.
  INSERT INTO seated
    SELECT room, 0, match, variant, rows, cols, win_length, opponent, host_seat != has_swapped,
           '[]', 0, NULL, 0, 0, 1, 0, 0, host_token, host_name, '', ''
    FROM seated WHERE is_untaken AND is_on_board;

  -- Its moves become a game at one device, unless they only copy a game that was played alone.
  -- They keep their match, so that they add nothing to an older score.
  DELETE FROM seated AS copy WHERE is_untaken AND NOT is_carried_over AND EXISTS (
    SELECT 1 FROM seated original
    WHERE original.room = copy.room AND original.opponent != 'invited'
      AND (original.host_token, original.variant, original.rows, original.cols,
           original.win_length, original.moves)
        = (copy.host_token, copy.variant, copy.rows, copy.cols, copy.win_length, copy.moves));
  UPDATE seated SET opponent = 'same-device', is_on_board = 0 WHERE is_untaken;

  DELETE FROM seated WHERE moves = '[]' AND NOT is_carried_over AND NOT is_on_board;

  CREATE TEMP TABLE numbered AS
    SELECT *, row_number() OVER (pair ORDER BY number) AS new_number,
           row_number() OVER (pair ORDER BY is_on_board DESC, left_at DESC, number DESC) = 1
             AS is_latest,
           max(moves != '[]' OR is_carried_over) OVER pair AS has_had_a_move
    FROM seated WINDOW pair AS (PARTITION BY room, opponent, match);

  -- Each pair's latest game stands for its new room.
  CREATE TEMP TABLE pairs AS
    SELECT *, iif(is_on_board, room, lower(hex(randomblob(13)))) AS id
    FROM numbered WHERE is_latest;

  INSERT INTO rooms
    SELECT p.id, max(r.version, NOT is_on_board), opponent, host_token, host_name, '',
           guest_token, guest_name, '', has_had_a_move, new_number,
           iif(is_on_board AND guest_token != '', r.offer, 'null'),
           datetime(r.saved_at, iif(is_on_board, '0 seconds', '-1 second'))
    FROM pairs p JOIN old_rooms r ON r.id = p.room;

  UPDATE rooms SET offer = json_set(offer, '$.options', json(ifnull(
      (SELECT options FROM default_options WHERE variant = json_extract(offer, '$.variant')), '{}')))
    WHERE json_valid(offer) AND offer LIKE '%"other-game"%';

  INSERT INTO games
    SELECT p.id, g.new_number, g.variant, g.rows, g.cols, g.win_length, ifnull(d.options, '{}'),
           g.host_seat, g.moves, g.cursor, g.resigned_seat, g.left_at, g.is_carried_over
    FROM numbered g JOIN pairs p USING (room, opponent, match)
      LEFT JOIN default_options d ON d.variant = g.variant;

  DROP VIEW seats;
  DROP TABLE seated;
  DROP TABLE numbered;
  DROP TABLE pairs;
  DROP TABLE old_rooms;
  DROP TABLE old_games;
  DROP TABLE matches;
)";

constexpr const char* kSchema1 = R"(CREATE TABLE rooms (
         id TEXT PRIMARY KEY, version INTEGER,
         variant TEXT, rows INTEGER, cols INTEGER, win_length INTEGER,
         opponent TEXT, host_seat INTEGER CHECK (host_seat IN (0, 1)),
         host_token TEXT, host_name TEXT, host_wants_rematch INTEGER,
         guest_token TEXT, guest_name TEXT, guest_wants_rematch INTEGER,
         moves TEXT, cursor INTEGER, saved_at TEXT);
       PRAGMA application_id = 0x54545431)";

constexpr const char* kSchema2 = R"(ALTER TABLE rooms ADD host_wins INTEGER DEFAULT 0;
       ALTER TABLE rooms ADD guest_wins INTEGER DEFAULT 0;
       ALTER TABLE rooms ADD resigned_seat INTEGER CHECK (resigned_seat IN (0, 1));
       ALTER TABLE rooms ADD former_guest_token TEXT DEFAULT '';
       ALTER TABLE rooms ADD offer TEXT DEFAULT 'null';
       ALTER TABLE rooms ADD before_invitation TEXT DEFAULT 'null';
       UPDATE rooms
         SET offer = json_object('number', 1, 'kind', 'rematch', 'status', 'open',
                                 'maker', iif(host_wants_rematch, 'host', 'guest'))
         WHERE host_wants_rematch OR guest_wants_rematch;
       ALTER TABLE rooms DROP host_wants_rematch;
       ALTER TABLE rooms DROP guest_wants_rematch;
       CREATE INDEX untouched_rooms ON rooms (saved_at) WHERE version = 0)";

constexpr const char* kTablesOfSchema3 = R"(
  CREATE TABLE rooms (
    id TEXT PRIMARY KEY, version INTEGER, owner_token TEXT, owner_name TEXT,
    game INTEGER, offer TEXT, is_invitation_cancelled INTEGER, saved_at TEXT);
  CREATE TABLE games (
    room TEXT, number INTEGER, match INTEGER,
    variant TEXT, rows INTEGER, cols INTEGER, win_length INTEGER,
    opponent TEXT, host_seat INTEGER CHECK (host_seat IN (0, 1)),
    moves TEXT, cursor INTEGER, resigned_seat INTEGER CHECK (resigned_seat IN (0, 1)),
    left_at INTEGER, is_carried_over INTEGER,
    PRIMARY KEY (room, number)) WITHOUT ROWID;
  CREATE TABLE matches (
    room TEXT, number INTEGER,
    host_token TEXT, host_name TEXT, host_former_token TEXT,
    guest_token TEXT, guest_name TEXT, guest_former_token TEXT,
    PRIMARY KEY (room, number)) WITHOUT ROWID;
  CREATE INDEX untouched_rooms ON rooms (saved_at) WHERE version = 0;
  CREATE TRIGGER delete_whole_room AFTER DELETE ON rooms BEGIN
    DELETE FROM games WHERE room = old.id;
    DELETE FROM matches WHERE room = old.id;
  END;
)";

/// A room of schema 2 was one game. It becomes up to three kinds, in this order: the game from
/// before its invitation, one game with no moves for each win in its score, and the game itself.
constexpr const char* kRowsOfSchema3 = R"(
  CREATE TEMP VIEW parts AS
    SELECT *, has_game_before + wins + 1 AS last FROM (
      SELECT *, is_invited AND (is_as_invited OR (before_invitation != 'null'
                    AND guest_token = '' AND former_guest_token = '')) AS has_game_before,
             iif(is_invited, host_wins + guest_wins, 0) AS wins FROM (
        SELECT *, opponent = 'invited' AS is_invited,
               json_extract(before_invitation, '$.versionAfter') IS version AS is_as_invited
        FROM old_rooms));

  INSERT INTO rooms SELECT id, version, host_token, host_name, last, offer, 0, saved_at FROM parts;

  INSERT INTO matches
    SELECT id, 1, host_token, host_name, '', guest_token, guest_name, former_guest_token
    FROM parts WHERE is_invited;

  INSERT INTO games
    SELECT id, 1, 0, variant, rows, cols, win_length,
           json_extract(before_invitation, '$.opponent'), host_seat,
           iif(is_as_invited, json_extract(before_invitation, '$.moves'), moves),
           iif(is_as_invited, json_extract(before_invitation, '$.cursor'), cursor), NULL, 0, 0
    FROM parts WHERE has_game_before;

  WITH RECURSIVE counter (win) AS (
    SELECT 1 UNION ALL SELECT win + 1 FROM counter WHERE win < (SELECT max(wins) FROM parts))
  INSERT INTO games
    SELECT id, has_game_before + win, 1, variant, rows, cols, win_length, 'invited', 0,
           '[]', 0, iif(win <= host_wins, 1, 0), 0, 1
    FROM parts JOIN counter ON win <= wins WHERE wins > 0;

  INSERT INTO games
    SELECT id, last, is_invited, variant, rows, cols, win_length, opponent, host_seat,
           moves, cursor, resigned_seat, 0, moves = '[]' AND resigned_seat IS NOT NULL
    FROM parts;

  DROP VIEW parts;
  DROP TABLE old_rooms;
)";

}  // namespace

std::vector<std::string> migrations() {
  const std::string setSchema2Aside =
      "DROP INDEX untouched_rooms; ALTER TABLE rooms RENAME TO old_rooms;";
  return {kSchema1, kSchema2, setSchema2Aside + kTablesOfSchema3 + kRowsOfSchema3,
          std::string(kSetSchema3Aside) + kTablesOfSchema4 + kRowsOfSchema4};
}

}  // namespace tictactoe::online
