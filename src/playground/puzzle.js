// What a puzzle gives the page. A puzzle keeps nothing: each of its functions is given the game in
// the address, and asks the API for the rest.

/** @import { Api, FileRoute, Square } from "./api.js" */
/** @import { Panel } from "./panel.js" */
/** @import { Reading, Settings } from "./paste.js" */

/**
 * @template G, V
 * @typedef {object} Context
 * @property {G} game The game, without its marks.
 * @property {G} marked The game as the address has it.
 * @property {V} verdict
 * @property {Api} api
 */

/**
 * Gives the game that the player's input leads to, or nothing if it changes nothing.
 * @template G, V, T
 * @typedef {(context: Context<G, V>, input: T) => G | undefined | Promise<G | undefined>} Action
 */

/**
 * Makes games of what is put in the paste box.
 * @template G, V
 * @typedef {object} Reader
 * @property {(context: Context<G, V>, text: string, settings: Settings) => Promise<Reading<G>>} readText
 * @property {FileReader<G, V>} [files] For a puzzle whose files may hold several games.
 */

/**
 * @template G, V
 * @typedef {object} FileReader
 * @property {FileRoute} route
 * @property {(context: Context<G, V>, settings: Settings) => object} fieldsOf Those of its query.
 * @property {(item: any) => string} summaryOf An item's verdict, in a few words.
 * @property {(context: Context<G, V>, item: any, settings: Settings) => Reading<G>} readItem
 */

/**
 * @template G, V, A The game, its verdict, and its analysis.
 * @typedef {object} Puzzle
 * @property {string} id The id of its section, and its name in the address.
 * @property {"top" | "bottom"} firstRank Which row has rank 1.
 * @property {(game: G, api: Api) => G | Promise<G>} complete Adds what an address leaves out.
 * @property {(game: G, api: Api) => Promise<V>} judge Asks what is needed to draw the board.
 * @property {(context: Context<G, V>) => Promise<A>} [analyse] Asks what takes a search.
 * @property {(panel: Panel, game: G, verdict: V, analysis?: A) => void} show Is called without the
 *   analysis, and again with it.
 * @property {(context: Context<G, V>) => Promise<G | undefined>} [playOn] The game that follows
 *   with no action of the player's, such as the computer's move.
 * @property {Action<G, V, Square>} pick What a click on a square does.
 * @property {Record<string, Action<G, V, string>>} actions What each control does with its value.
 * @property {Reader<G, V>} reader
 * @property {(context: Context<G, V>) => Promise<{ picture?: string }>} picture What is on screen.
 */

export {};
