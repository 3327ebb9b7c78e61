// The messages of the server. docs/online-protocol.md says what each key means.

/**
 * @typedef {{ variant: string, rows: number, cols: number, winLength: number, opponent: string,
 *   hostSeat: number }} Setup
 * @typedef {{ label: string, name: string, isYours: boolean, isOpen: boolean,
 *   wantsRematch: boolean }} Seat
 * @typedef {Record<string, number[]>} CellsByMark
 * @typedef {{ marks: string, playable: CellsByMark, winning: number[], fading: number[],
 *   placed: number[], chosen: number[], scored: number[], removed: CellsByMark,
 *   closedBy: CellsByMark, owners: Record<string, number>, links: [number, number][],
 *   subBoardSide: number, movesByColumn: boolean }} Board
 * @typedef {{ cell: number, mark: string, seat: number }} Move
 * @typedef {{ type: "state", room: string, version: number, setup: Setup, seats: Seat[],
 *   board: Board, moves: Move[], cursor: number, toMove: number | null, winner: number | null,
 *   title: string, rules: string, goal: string, note: string, prompt: string,
 *   whyEnded: string }} State
 * @typedef {{ type: "accepted", keptRoom?: string }
 *   | { type: "refused", reason: string, message: string }} Reply
 * @typedef {{ name: string, title: string, summary: string, rows: number, cols: number,
 *   takesSize: boolean, takesWinLength: boolean, minSide: number, maxSide: number }} Variant
 */

/**
 * Gives the server's reply, or nothing if the connection broke first.
 * @typedef {(request: object) => Promise<Reply | undefined>} Send
 */

export {};
