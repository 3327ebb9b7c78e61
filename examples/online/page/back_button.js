/**
 * Lets the browser's Back end one passing thing, such as a dialog, where it would leave the page.
 * That thing has an entry in the tab's history for as long as it lasts.
 */
export class BackButton {
  /** @type {(() => void) | undefined} */ #end;
  /** @type {Promise<unknown> | undefined} */ #goingBack;

  constructor() {
    addEventListener("popstate", () => {
      const end = this.#end;
      this.#end = this.#goingBack = undefined;
      end?.();
    });
  }

  /**
   * Whatever had the entry before is ended.
   * @param {() => void} end
   */
  hold(end) {
    const earlier = this.#end;
    this.#end = end;
    if (!earlier) history.pushState(history.state, "");
    else if (earlier !== end) earlier();
  }

  /**
   * Resolves once the entry is gone, so that the address may change again.
   * @param {() => void} end
   */
  async release(end) {
    if (this.#end !== end) return;
    this.#goingBack ??= new Promise((resolve) => {
      addEventListener("popstate", resolve, { once: true });
      history.back();
    });
    await this.#goingBack;
  }
}
