// The messages of the server. docs/online-protocol.md says what each key means.

/**
 * @typedef {{ variant: string, rows: number, cols: number, winLength: number, opponent: string,
 *   hostSeat: number }} Setup
 * @typedef {{ label: string, name: string, isYours: boolean, isOpen: boolean,
 *   wantsRematch: boolean }} Seat
 * @typedef {{ marks: string, playable: Record<string, number[]>, winning: number[],
 *   fading: number[], closedBy: Record<string, number[]>, subBoardSide: number,
 *   movesByColumn: boolean }} Board
 * @typedef {{ cell: number, mark: string }} Move
 * @typedef {{ type: "state", room: string, version: number, setup: Setup, seats: Seat[],
 *   board: Board, moves: Move[], cursor: number, toMove: number | null, winner: number | null,
 *   goal: string, note: string, prompt: string }} State
 * @typedef {{ type: "accepted" } | { type: "refused", reason: string, message: string }} Reply
 * @typedef {{ name: string, summary: string, rows: number, cols: number, takesSize: boolean,
 *   takesWinLength: boolean, minSide: number, maxSide: number }} Variant
 */

/** @typedef {(makeRequest: (latest: State) => object) => void} Send */

export {};
