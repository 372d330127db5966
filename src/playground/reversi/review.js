// Shows a game's review: a graph of black's margin, and what each move gave away.

import { svgElement } from "../dom.js";
import { steppedTo } from "../line.js";
import { nameOf } from "../squares.js";
import { count } from "../words.js";
import { NAMES } from "./game.js";

/** @import { Message, Panel } from "../panel.js" */
/** @import { Game, Review } from "./game.js" */

/** A close game should look close, so the graph spans at least this many discs each way. */
const MIN_SPAN = 8;

/**
 * @param {Panel} panel
 * @param {Review | undefined} review Nothing while it is awaited.
 * @param {number} shown How many moves the board shows.
 */
export function drawReview(panel, review, shown) {
  const values = review ? valuesOf(review) : [];
  const span = Math.max(MIN_SPAN, ...values.map(Math.abs));
  panel.part("plot").replaceChildren(review?.moves.length ? plot(review, span, shown) : "");
  panel.part("black-span").textContent = review ? `Black +${span}` : "";
  panel.part("white-span").textContent = review ? `White +${span}` : "";
  panel.part("summary").textContent = review ? summaryOf(review) : "";
  const value = review?.moves.length ? `. ${valueText(review, shown)}` : "";
  panel.part("graph").ariaValueText = `After ${count(shown, "move")}${value}`;
}

/**
 * @param {Game} game
 * @param {Review} review
 * @param {number} shown
 * @returns {Partial<Message>} What there is to say of the next move, and a way to the turning point.
 */
export function reviewMessage(game, review, shown) {
  const { moves, turningPoint } = review;
  const isTurning = shown === turningPoint;
  const offer =
    turningPoint === undefined || isTurning
      ? undefined
      : { label: "Go to the turning point", game: steppedTo(game, turningPoint) };
  if (!moves[shown]) return offer ? { offer } : {};
  const { best, color, exact, loss, square } = moves[shown];
  const lead = `${isTurning ? "The turning point" : "Next"}, move ${shown + 1}`;
  const cost = loss
    ? `gives away ${exact ? "" : "about "}${count(loss, "disc")}. ${nameOf(best)} is better.`
    : `${exact ? "loses" : "seems to lose"} nothing.`;
  const text = `${lead}: ${NAMES[color].toLowerCase()} on ${nameOf(square)} ${cost}`;
  const notes = [valueText(review, shown)];
  return { text, tone: isTurning ? "bad" : loss ? "hint" : "plain", notes, offer };
}

/**
 * @param {Review} review
 * @returns {number[]} Black's margin before the first move, and after each.
 */
function valuesOf({ moves }) {
  const before = moves.slice(0, 1).map((it) => it.value + (it.color === "B" ? it.loss : -it.loss));
  return [...before, ...moves.map((move) => move.value)];
}

/**
 * @param {Review} review
 * @param {number} shown
 * @returns {string}
 */
function valueText(review, shown) {
  const value = valuesOf(review)[shown];
  const leader = value > 0 ? NAMES.B : NAMES.W;
  if ((review.moves[shown] ?? review.moves[shown - 1]).exact)
    return value
      ? `${leader} wins by ${Math.abs(value)} with best play from here.`
      : "Best play from here draws.";
  return value ? `${leader} seems to lead by ${Math.abs(value)}.` : "The game seems even.";
}

/**
 * @param {Review} review
 * @returns {string}
 */
function summaryOf({ loss, moves, turningPoint }) {
  const firstProven = moves.findIndex((move) => move.exact);
  const sentences = [
    `Black gave away ${count(loss.B, "disc")}, and white ${loss.W}.`,
    turningPoint !== undefined && "The turning point is red.",
    firstProven > 0 && "Proof begins at the dashed line.",
    firstProven < 0 && "Margins are estimates.",
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * One unit across is a move, and one unit up is a disc for black.
 * @param {Review} review
 * @param {number} span
 * @param {number} shown
 * @returns {SVGElement}
 */
function plot(review, span, shown) {
  const { moves, turningPoint } = review;
  const firstProven = moves.findIndex((move) => move.exact);
  const area = (/** @type {string} */ side, /** @type {typeof Math.max} */ limit) => {
    const points = valuesOf(review).map((value, index) => `${index},${-limit(value, 0)}`);
    return svgElement("polygon", {
      class: side,
      points: `0,0 ${points.join(" ")} ${moves.length},0`,
    });
  };
  const rule = (/** @type {number} */ x, /** @type {string} */ kind) =>
    svgElement("path", { class: kind, d: `M${x} ${-span}V${span}` });
  // A click selects the nearest whole number of moves, so the band is centred on its own.
  const band = (/** @type {number} */ x) =>
    svgElement("rect", { class: "turning", x: x - 0.5, y: -span, width: 1, height: 2 * span });
  const viewBox = `0 ${-span} ${moves.length} ${2 * span}`;
  return svgElement(
    "svg",
    { viewBox, preserveAspectRatio: "none" },
    area("black", Math.max),
    area("white", Math.min),
    svgElement("path", { class: "even", d: `M0 0H${moves.length}` }),
    turningPoint === undefined ? "" : band(turningPoint),
    firstProven > 0 ? rule(firstProven, "proof") : "",
    rule(shown, "cursor"),
  );
}
