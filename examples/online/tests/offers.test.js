// The changes that need both players, and resigning.

import assert from "node:assert/strict";
import { test } from "node:test";
import { cellAt, PHONE } from "../tools/browser.js";
import { playInTurn, propose, rename, startWithFriend, winForHost } from "./friends_fixture.js";
import {
  button,
  cellsThatMatch,
  choose,
  eventually,
  expectAccessible,
  expectHint,
  expectMarks,
  expectNotice,
  expectStatus,
  expectText,
  freezeSettling,
  newGame,
  openSheet,
  play,
  press,
  reachFor,
  textOf,
  touch,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

test("two friends who both tap Play again get it, with the sides changed and the score kept", async () => {
  const { host, guest } = await startWithFriend(pages);
  await winForHost({ host, guest });
  const tap = await reachFor(guest, "Play again");

  await press(host, "Play again");
  await expectHint(guest, "Your friend asks for a rematch.");
  await expectAccessible(guest);
  await tap();

  await expectStatus(guest, "Your turn");
  await expectText(guest, "#seat-1 bdi:nth-child(3)", "1 win");
});

test("two friends who both reach for Undo accept nothing", async () => {
  const { host, guest } = await startWithFriend(pages);
  await playInTurn([host, guest], 0, 4);
  const tap = await reachFor(guest, "Undo");

  await press(host, "Undo");
  await expectHint(guest, "Your reply would go too.");
  await tap();

  await expectHint(host, "Your friend now asks to take back their last move.");
  await expectMarks(host, "X...O....");
});

test("an offer can be withdrawn, or declined", async () => {
  const { host, guest } = await startWithFriend(pages);
  await winForHost({ host, guest });

  await press(host, "Play again");
  await press(host, "Withdraw");
  await expectHint(guest, "The offer no longer stands.");
  await press(guest, "Play again");
  await press(host, "Decline");

  await expectHint(guest, "Your friend said no.");
  await expectMarks(guest, "XXXOO....");
});

test("a tap that meets an offer as it appears does not answer it, nor hide its sentence", async () => {
  const { host, guest } = await startWithFriend(pages);
  await play(host, 4);
  await freezeSettling(guest);

  await press(host, "Undo");
  await touch(guest, button(guest, "Accept"));
  await touch(guest, cellAt(guest, 4));

  await expectNotice(guest, "That cell is occupied.");
  await expectHint(guest, "Your friend asks to take back their last move.");
});

test("a take-back says that it costs a win, and a watcher is told of it", async () => {
  const { host, guest, link } = await startWithFriend(pages);
  await winForHost({ host, guest });
  const watcher = await pages.open(PHONE, link);

  await press(guest, "Undo");
  await expectHint(host, "Your win would go with it.");
  await press(host, "Accept");

  await expectNotice(watcher, "Taken back to move 3.");
  await expectMarks(watcher, "XX.O.....");
});

test("the sheet proposes a game and who starts, and says that this one would end", async () => {
  const { host, guest, link } = await startWithFriend(pages);
  await play(host, 4);

  await newGame(guest, { variant: "gravity", youMove: "First" });
  await expectHint(host, "Connect Four, you moving second. It would end this game.");
  await press(host, "Accept");

  await expectMarks(guest, ".".repeat(42));
  await expectStatus(guest, "Your turn");
  assert.equal(guest.url(), link);
});

test("an offer that comes while the sheet is open shows there, and leaves the choice alone", async () => {
  const { host, guest } = await startWithFriend(pages);
  await openSheet(guest);
  await choose(guest, { variant: "gomoku" });

  await propose(host, "gravity");

  await eventually(
    async () => /Your friend asks for Connect Four/.test(await textOf(guest, "#summary")),
    true,
  );
  assert.equal(await guest.locator("#tiles :checked").inputValue(), "gomoku");
});

test("a picked morris mark is put back without asking", async () => {
  const { host, guest } = await startWithFriend(pages);
  await propose(host, "three-mens-morris");
  await press(guest, "Accept");
  await playInTurn([host, guest], 0, 1, 2, 5, 7, 6, 0);

  await press(host, "Undo");

  await eventually(() => cellsThatMatch(guest, ".chosen"), []);
  await expectNotice(guest, "");
  assert.equal(await button(guest, "Accept").count(), 0);
});

test("resigning needs a move and two taps, and is plain between two friends of one name", async () => {
  const { host, guest, link } = await startWithFriend(pages);
  for (const page of [host, guest]) await rename(page, "You");
  assert.equal(await button(host, "Resign").count(), 0);
  await play(host, 4);

  await press(host, "Resign");
  await press(host, "Yes, resign");

  await expectStatus(guest, "You win!");
  await expectHint(guest, "Your friend resigned.");
  const watcher = await pages.open(PHONE, link);
  await expectStatus(watcher, "O wins!");
  await expectText(watcher, "#details", "X resigned. You are watching.");
});

test("a Resign dialog that is left open closes when its game ends", async () => {
  const { host, guest } = await startWithFriend(pages);
  await playInTurn([host, guest], 0, 3, 1, 4);
  await press(guest, "Resign");

  await play(host, 2);

  await guest.getByRole("dialog").waitFor({ state: "hidden" });
});
