/** @import { Parts, State, Variant } from "./types.js" */
import { byId, fieldById, keepChildren, onPress, setText } from "./dom.js";
import { offerInWords } from "./hints.js";
import { drawMark, hasStones } from "./marks.js";
import { SizeMenus } from "./size_menus.js";
import * as ask from "./state.js";

/** A tile shows only the middle of a board that is larger than this. */
const LARGEST_PICTURE = 9;

/** @type {(name: string, value: string) => void} */
function check(name, value) {
  const radio = document.querySelector(`[name="${name}"][value="${value}"]`);
  if (radio instanceof HTMLInputElement) radio.checked = true;
}

/** @param {string} name */
const checkedValue = (name) =>
  /** @type {HTMLInputElement} */ (document.querySelector(`[name="${name}"]:checked`)).value;

/** @param {Variant} variant */
function pictureOf({ rows, cols, sample }) {
  const margin = Math.max(0, Math.ceil((Math.max(rows, cols) - LARGEST_PICTURE) / 2));
  const across = cols - 2 * margin;
  const picture = document.createElement("span");
  picture.ariaHidden = "true";
  picture.className = "picture";
  picture.classList.toggle("by-column", sample.movesByColumn);
  picture.classList.toggle("stones", hasStones(sample, rows, cols));
  picture.style.setProperty("--across", String(across));
  keepChildren(picture, "span", across * (rows - 2 * margin)).forEach((cell, index) => {
    const row = margin + Math.floor(index / across);
    const mark = sample.marks[row * cols + margin + (index % across)].replace(".", "");
    cell.dataset.owner = String(sample.owners[mark] ?? "");
    drawMark(cell, mark);
  });
  return picture;
}

/** @param {Variant} variant */
function tileOf(variant) {
  const radio = document.createElement("input");
  Object.assign(radio, { type: "radio", name: "variant", value: variant.name });
  const tile = document.createElement("label");
  tile.append(radio, pictureOf(variant), variant.title);
  return tile;
}

/** The one way to start a game, or to propose one to a friend. Nothing is sent until Play. */
export class NewGameSheet {
  #sizeMenus = new SizeMenus();
  #parts;

  /** @param {Parts} parts */
  constructor(parts) {
    this.#parts = parts;
    const { variants } = parts;
    byId("tiles").append(...variants.map(tileOf));
    byId("tiles").onchange = () => this.#sizeMenus.show(this.#variant(), this.#variant());
    check("variant", variants[0].name);
    check("opponent", "same-device");
  }

  /** @param {State} live */
  follow(live) {
    byId("this-friend").hidden = !ask.isPlayer(live) || !ask.isInvited(live);
    this.#showChoice(live);
    byId("sheet").onchange = () => this.#showChoice(live);
    onPress(byId("show-sheet"), () => this.#open(live));
    onPress(byId("play"), () => this.#play(live));
  }

  /** @param {State} live */
  #open(live) {
    const { setup } = live;
    const isComputer = ask.isComputer(1 - setup.hostSeat, live);
    const opponent = byId("this-friend").hidden ? setup.opponent : "this-friend";
    check("variant", setup.variant);
    check("opponent", isComputer ? "computer" : opponent);
    if (isComputer) fieldById("level").value = setup.opponent;

    const changesSides = ask.isWithFriend(live) && live.toMove === null;
    const yourSeat = Math.max(ask.yourSeatIn(live), 0);
    fieldById("your-seat").value = String(changesSides ? 1 - yourSeat : yourSeat);
    this.#sizeMenus.show(this.#variant(), setup);
    this.#showChoice(live);
    this.#parts.dialogs.open("sheet");
    byId("tiles").querySelector(":has(:checked)")?.scrollIntoView({ block: "nearest" });
  }

  /**
   * A friend's offer takes the place of the variant's summary.
   * @param {State} live
   */
  #showChoice(live) {
    const opponent = checkedValue("opponent");
    const offer = ask.liveOffer(live);
    const isAsked = offer !== undefined && !live.seats[offer.seat].isYours;
    const remark = opponent === "invited" ? " Earlier friends are under History." : "";
    const summary = isAsked
      ? `Close this to answer: ${offerInWords(offer, live, this.#parts.variants)}`
      : this.#variant().summary + remark;
    setText(byId("summary"), summary);
    byId("summary").classList.toggle("offer", isAsked);
    fieldById("level").disabled = opponent !== "computer";
    fieldById("your-seat").disabled = opponent === "same-device";
    const isProposal = opponent === "this-friend" && ask.isWithFriend(live);
    setText(byId("play"), isProposal ? "Propose" : "Play");
  }

  /** @param {State} live */
  async #play(live) {
    const { send, enter } = this.#parts;
    const chosen = checkedValue("opponent");
    const game = { variant: this.#variant().name, ...this.#sizeMenus.choice() };
    const yourSeat = chosen === "same-device" ? 0 : Number(fieldById("your-seat").value);
    await this.#parts.dialogs.close("sheet");

    if (chosen === "this-friend") {
      const hostSeat = ask.isHost(live) ? yourSeat : 1 - yourSeat;
      const type = ask.hasFreeSeat(live) ? "restart" : "other-game";
      await send({ type, ...game, opponent: "invited", hostSeat });
      return;
    }
    // A room keeps its two players. So this goes on in your latest one with that opponent.
    const opponent = chosen === "computer" ? fieldById("level").value : chosen;
    if (opponent === "invited") {
      await enter();
    } else if (opponent !== live.setup.opponent) {
      const list = await send({ type: "list-rooms", opponent });
      if (list?.type !== "accepted") return;
      await enter(list.rooms?.[0]?.room);
    }
    await send({ type: "restart", ...game, opponent, hostSeat: yourSeat });
  }

  #variant() {
    const { variants } = this.#parts;
    return variants.find(({ name }) => name === checkedValue("variant")) ?? variants[0];
  }
}
