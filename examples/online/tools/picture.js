// Plays an invited game in Chromium, and draws both screens as docs/images/online.png.

import { fileURLToPath } from "node:url";
import { cellAt, launchBrowser, PHONE, visit } from "./browser.js";
import { TemporaryServer } from "./server.js";

const server = await new TemporaryServer().start();
const browser = await launchBrowser();
try {
  const host = await visit(browser, server.url, { viewport: { width: 1100, height: 740 } });
  await host.getByRole("button", { name: "New game…" }).click();
  await host.getByRole("radio", { name: "Connect Four" }).check();
  await host.getByRole("radio", { name: "A friend, by link" }).check();
  await host.getByRole("button", { name: "Play", exact: true }).click();
  await host.getByText("Waiting for a friend").waitFor();
  const link = host.url();
  const guest = await visit(browser, link, { ...PHONE, colorScheme: "dark" });
  await guest.getByRole("button", { name: "Take the seat" }).click();
  await host.getByRole("textbox", { name: "Your name" }).fill("Desktop");
  await guest.getByRole("textbox", { name: "Your name" }).fill("Phone");
  for (const [ply, cell] of [38, 39, 32, 40, 41, 33, 26, 34, 27, 37, 20].entries()) {
    const page = ply % 2 === 0 ? host : guest;
    await page.getByText("Your turn").waitFor();
    await page.waitForTimeout(400);
    await cellAt(page, cell).click();
    await page.getByRole("button", { name: `Move ${ply + 1}:` }).waitFor();
  }
  await guest.getByText("You lose").waitFor();

  const chooser = await visit(browser, server.url, PHONE);
  await chooser.getByRole("button", { name: "New game…" }).click();

  let html = `<body style="margin: 0; display: flex; gap: 20px">`;
  for (const page of [chooser, host, guest]) {
    html += `<img src="data:image/png;base64,${(await page.screenshot({ animations: "disabled" })).toString("base64")}">`;
  }
  const sheet = await browser.newPage({ viewport: { width: 1860, height: 740 } });
  await sheet.setContent(html);
  const path = fileURLToPath(new URL("../../../docs/images/online.png", import.meta.url));
  await sheet.screenshot({ path, omitBackground: true });
} finally {
  await browser.close();
  await server.remove();
}
