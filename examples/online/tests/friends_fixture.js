import { PHONE } from "../tools/browser.js";
import { eventually, expectStatus, newGame, play, press, turnCount } from "./page_fixture.js";

export const nameField = (page) => page.getByRole("textbox", { name: "Your name" });

export async function rename(page, name) {
  await nameField(page).fill(name);
  await page.keyboard.press("Enter");
}

/** Gives the link. */
export async function invite(host) {
  await newGame(host, { opponent: "invited" });
  return linkFrom(host);
}

export async function linkFrom(page) {
  await press(page, "Send a link");
  const link = await page.getByRole("textbox", { name: "Link to send" }).inputValue();
  await press(page, "Close");
  return link;
}

export async function takeSeat(page) {
  await press(page, "Take the seat");
  await nameField(page).waitFor();
  return page;
}

/** A host who moves first, and a guest on a phone, whose traffic may go by `guestsUrl`. */
export async function startWithFriend(pages, guestsUrl = pages.server.url) {
  const host = await pages.open();
  const link = await invite(host);
  const guest = await takeSeat(await pages.open(PHONE, guestsUrl + new URL(link).hash));
  return { host, guest, link };
}

export async function playInTurn([first, second], ...cells) {
  for (const [ply, cell] of cells.entries()) {
    const page = ply % 2 === 0 ? first : second;
    await eventually(() => turnCount(page), ply);
    await play(page, cell);
  }
}

export async function winForHost({ host, guest }) {
  await playInTurn([host, guest], 0, 3, 1, 4, 2);
  await expectStatus(host, "You win!");
  await eventually(() => turnCount(guest), 5);
}

export const propose = (page, variant) => newGame(page, { variant });
