// The one list of earlier games, and of other opponents. The server keeps both.

/** @import { ListedGame, ListedRoom, Parts, Setup, State } from "./types.js" */
import { byId, keepChildren, onPress, setText, showButton } from "./dom.js";
import { isAlone, isPlayer } from "./state.js";
import { capitalised, counted, gameInWords } from "./words.js";

/** @param {Setup} setup */
function companyOf({ opponent }) {
  const people = { "same-device": "on this device", invited: "with your friend" }[opponent];
  return people ?? `against the ${opponent} computer`;
}

/** @type {(entry: ListedGame | ListedRoom) => string} */
function resultOf({ setup, winner, yourSeat }) {
  if (winner === null) return "a draw";
  if (setup.opponent === "same-device")
    return `the ${winner === 0 ? "first" : "second"} player won`;
  return winner === yourSeat ? "you won" : "you lost";
}

/** @param {ListedRoom} room */
function standingOf(room) {
  if (room.hasFreeSeat) return "waiting for your friend";
  if (room.toMove === null) return resultOf(room);
  if (room.setup.opponent === "same-device") return counted(room.turns, "move");
  return room.toMove === room.yourSeat ? "your turn" : "their turn";
}

/** @type {(list: string, lines: string[], action: () => unknown) => void} */
function addEntry(list, lines, action) {
  const item = byId(list).appendChild(document.createElement("li"));
  const [button] = keepChildren(item, "button", 1);
  // A name is only ever text, and its own <bdi> keeps its writing direction from the rest.
  keepChildren(button, "bdi", lines.length).forEach((line, index) => setText(line, lines[index]));
  onPress(button, action);
}

/** @type {(game: ListedGame, live: State, parts: Parts) => void} */
function addGame(game, live, { variants, dialogs, viewer }) {
  const standing = [
    game.isOver ? resultOf(game) : "unfinished",
    counted(game.turns, "move"),
    game.game === live.game && "on the board now",
  ];
  const title = `${game.game}. ${gameInWords(game.setup, variants)}`;
  addEntry("games", [title, capitalised(standing.filter(Boolean).join(" · "))], async () => {
    await dialogs.close("history");
    await viewer.lookAt(game.game);
  });
}

/** @type {(room: ListedRoom, parts: Parts) => void} */
function addRoom(room, { variants, dialogs, enter }) {
  const { setup, friendsName, wins, draws, yourSeat, playedAt } = room;
  const time = new Date(playedAt).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const [we, they] =
    setup.opponent === "same-device" ? ["First player", "second"] : ["You", "they"];
  const lines = [
    friendsName ? `With ${friendsName}` : capitalised(companyOf(setup)),
    `${gameInWords(setup, variants)} · ${standingOf(room)}`,
    `${we} ${wins[yourSeat]}, ${they} ${wins[1 - yourSeat]}, ${counted(draws, "draw")} · ${time}`,
  ];
  addEntry("rooms", lines, async () => {
    await dialogs.close("history");
    await enter(room.room);
  });
}

/** @type {(live: State, parts: Parts, before?: string | null) => Promise<void>} */
async function addRooms(live, parts, before) {
  const reply = await parts.send({ type: "list-rooms", before });
  if (reply?.type !== "accepted" || !reply.rooms) return;
  for (const room of reply.rooms) {
    if (room.room !== live.room) addRoom(room, parts);
  }
  byId("rooms-title").hidden = !byId("rooms").hasChildNodes();
  showButton("more", reply.next !== null, () => addRooms(live, parts, reply.next));
}

/** @type {(live: State, parts: Parts) => Promise<void>} */
export async function openHistory(live, parts) {
  const reply = await parts.send({ type: "list-games" });
  if (reply?.type !== "accepted" || !reply.games) return;
  const title =
    reply.games.length > 0 ? `Games ${companyOf(live.setup)}` : "This score has no games yet";
  setText(byId("games-title"), isPlayer(live) ? title : "You are only watching this game");
  for (const list of ["games", "rooms"]) byId(list).replaceChildren();
  for (const game of reply.games.reverse()) addGame(game, live, parts);
  await addRooms(live, parts);

  showButton("fresh-score", isAlone(live), async () => {
    await parts.dialogs.close("history");
    await parts.enter();
    await parts.send({ type: "restart", ...live.setup });
  });
  parts.dialogs.open("history");
}
