// The changes that need both players, and resigning.

import assert from "node:assert/strict";
import { test } from "node:test";
import { playInTurn, startWithFriend, winForHost } from "./friends_fixture.js";
import {
  button,
  cellsThatMatch,
  eventually,
  expectAccessible,
  expectHint,
  expectMarks,
  expectStatus,
  expectText,
  menu,
  pause,
  play,
  press,
  usePages,
} from "./page_fixture.js";

const pages = usePages();

async function propose(page, variant) {
  await press(page, "Other game");
  await menu(page, "Variant").selectOption(variant);
  await press(page, "Propose");
}

test("a rematch needs both, swaps sides and keeps the score", async () => {
  const { host, guest } = await startWithFriend(pages);
  await winForHost({ host, guest });

  await press(host, "Play again");
  await expectHint(guest, "Your friend asks for a rematch.");
  await expectMarks(guest, "XXXOO....");
  await expectAccessible(guest);
  await press(guest, "Accept");

  await expectStatus(guest, "Your turn (X)");
  await expectHint(host, "Games won: You 1 · Your friend 0");
});

test("an offer can be withdrawn, or declined", async () => {
  const { host, guest } = await startWithFriend(pages);
  await winForHost({ host, guest });

  await press(host, "Play again");
  await press(host, "Withdraw");
  await press(guest, "Play again");
  await press(host, "Decline");

  await expectHint(guest, "Your friend said no.");
  await expectMarks(guest, "XXXOO....");
});

test("a tap that meets an offer as it appears does not answer it", async () => {
  const { host, guest } = await startWithFriend(pages);
  await play(host, 4);
  await guest.evaluate(() => {
    const decline = document.getElementById("decline");
    new MutationObserver(() => decline.click()).observe(decline, { attributeFilter: ["hidden"] });
  });

  await press(host, "Undo");
  await press(guest, "Accept");

  await expectMarks(host, ".........");
});

test("the guest proposes another game, in the same room and with the same score", async () => {
  const { host, guest, link } = await startWithFriend(pages);
  await winForHost({ host, guest });

  await press(guest, "Other game");
  await menu(guest, "Size").selectOption("5 × 5");
  await menu(guest, "Win length").selectOption("4");
  await press(guest, "Propose");
  await expectHint(host, "Your friend asks to play Tic-Tac-Toe, 5 × 5, 4 in a row.");
  await press(host, "Accept");

  await expectMarks(guest, ".".repeat(25));
  await expectHint(guest, "Games won: You 0 · Your friend 1");
  assert.equal(guest.url(), link);
});

test("a friend's move leaves a half-made proposal alone", async () => {
  const { host, guest } = await startWithFriend(pages);
  await menu(guest, "Variant").selectOption("gravity");

  await play(host, 4);

  await expectMarks(guest, "....X....");
  assert.equal(await menu(guest, "Variant").inputValue(), "gravity");
});

test("Undo asks the friend, and goes back to the start of your turn", async () => {
  const { host, guest } = await startWithFriend(pages);
  await playInTurn([host, guest], 4, 0, 8, 2);
  await expectStatus(host, "Your turn (X)");

  await press(host, "Undo");
  await expectHint(guest, "Your friend asks to take a move back.");
  await press(guest, "Accept");

  await expectMarks(host, "O...X....");
});

test("a picked morris mark is put back without asking", async () => {
  const { host, guest } = await startWithFriend(pages);
  await propose(host, "three-mens-morris");
  await press(guest, "Accept");
  await playInTurn([host, guest], 0, 4, 1, 2, 6, 3);
  await pause();
  await play(host, 6);
  await eventually(() => cellsThatMatch(host, ".chosen"), [6]);

  await press(host, "Undo");

  await eventually(() => cellsThatMatch(host, ".chosen"), []);
  assert.equal(await button(guest, "Accept").count(), 0);
});

test("resigning takes two taps, and gives the friend the game", async () => {
  const { host, guest } = await startWithFriend(pages);
  await press(guest, "Resign");
  await expectAccessible(guest);
  await press(guest, "Keep playing");
  await play(host, 4);

  await press(guest, "Resign");
  await press(guest, "Yes, resign");

  await expectStatus(host, "You win");
  await expectText(guest, "#details", "You resigned.");
});
