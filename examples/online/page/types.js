// The messages of the server. docs/online-protocol.md says what each key means.

/**
 * @typedef {{ variant: string, rows: number, cols: number, winLength: number }} GameChoice
 * @typedef {GameChoice & { opponent: string, hostSeat: number }} Setup
 * @typedef {{ label: string, marks: string, name: string, isYours: boolean, isOpen: boolean,
 *   isPresent: boolean, wins: number, points: number | null }} Seat
 * @typedef {{ number: number, seat: number, isDeclined: boolean, isReplacement: boolean }
 *   & ({ kind: "rematch" | "take-back" }
 *   | { kind: "other-game", game: GameChoice & { hostSeat?: number } })} Offer
 * @typedef {Record<string, number[]>} CellsByMark
 * @typedef {{ marks: string, playable: CellsByMark, winning: number[], fading: number[],
 *   placed: number[], chosen: number[], scored: number[], removed: CellsByMark,
 *   closedBy: CellsByMark, owners: Record<string, number>, links: [number, number][],
 *   strokes: [number, number][], subBoardSide: number, movesByColumn: boolean }} Board
 * @typedef {{ cell: number, mark: string, seat: number }} Move
 * @typedef {{ type: "state", room: string, version: number, setup: Setup, seats: Seat[],
 *   board: Board, moves: Move[], cursor: number, toMove: number | null, winner: number | null,
 *   title: string, rules: string, goal: string, note: string, prompt: string,
 *   scoreName: string, isNoteTheScore: boolean, whyEnded: string, resigned: number | null,
 *   offer: Offer | null, offerEnd: "withdrawn" | "lapsed" | null, hasComputerFailed: boolean,
 *   game: number, gameCount: number, earlierGame: number | null, draws: number }} State
 * @typedef {{ game: number, setup: Setup, yourSeat: number, turns: number, isOver: boolean,
 *   winner: number | null }} ListedGame
 * @typedef {{ room: string, setup: Setup, friendsName: string, hasFreeSeat: boolean,
 *   yourSeat: number, wins: number[], draws: number, turns: number, toMove: number | null,
 *   winner: number | null, playedAt: string }} ListedRoom
 * @typedef {{ type: "accepted", games?: ListedGame[], rooms?: ListedRoom[], next?: string | null,
 *   state?: State, seatKey?: string } | { type: "refused", reason: string, message: string }} Reply
 * @typedef {{ name: string, title: string, summary: string, rows: number, cols: number,
 *   winLength: number, takesSize: boolean, takesWinLength: boolean, minSide: number,
 *   maxSide: number, sample: Board }} Variant
 */

/**
 * Gives the server's reply, or nothing if the connection broke first.
 * @typedef {(request: object) => Promise<Reply | undefined>} Send
 */

/**
 * Leaves the present room for that one, or for a new one. Resolves once it is shown.
 * @typedef {(room?: string) => Promise<void>} Enter
 */

/**
 * What a tap may act on.
 * @typedef {{ send: Send, enter: Enter, variants: Variant[], viewer: import("./viewer.js").Viewer,
 *   mover: import("./mover.js").Mover, link: import("./link.js").LinkDialog,
 *   dialogs: import("./dialogs.js").Dialogs }} Parts
 */

export {};
