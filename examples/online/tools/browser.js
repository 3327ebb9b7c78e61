import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1100, height: 800 } };

/** Starts the browser that CHROMIUM names, or else Debian's. */
export const launchBrowser = () =>
  chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });

/**
 * Opens `url` as a new person would: in a browser profile of their own.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function visit(browser, url, options = DESKTOP) {
  const page = await browser.newPage(options);
  await page.goto(url);
  return page;
}

/**
 * @param {import("playwright-core").Page} page
 * @param {number} index
 */
export const cellAt = (page, index) => page.locator("[role=gridcell]").nth(index);
