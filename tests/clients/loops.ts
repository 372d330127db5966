// A game loop for each puzzle, as an app would write it with the manual's setup: every request and
// reply has its type named, and each reply is fed into the next request.

import createClient from "openapi-fetch";
import type { components, paths } from "./generated/boardcheck.js";

type Schemas = components["schemas"];

const client = createClient<paths>({ baseUrl: "http://127.0.0.1:8080" });

async function verdictOf<T>(reply: Promise<{ data?: T; error?: Schemas["Problem"] }>): Promise<T> {
  const { data, error } = await reply;
  if (data) return data;
  throw new Error(error?.detail);
}

export async function playReversi(seed: string): Promise<Schemas["GameVerdict"]> {
  const made: Schemas["GamePuzzle"] = await verdictOf(
    client.POST("/reversi-game/puzzle", { body: { seed } }),
  );
  let request: Schemas["GameRequest"] = { ...made.puzzle, moves: made.solution.slice(0, 2) };
  for (;;) {
    const game: Schemas["GameVerdict"] = await verdictOf(
      client.POST("/reversi-game", { body: request }),
    );
    if (game.over) return game;
    const { board, turn, legalMoves } = game;
    const played: Schemas["BestMoveRequest"] = { board, turn, moves: [legalMoves[0].square] };
    const best: Schemas["BestMove"] = await verdictOf(
      client.POST("/reversi-game/solve", { body: played }),
    );
    request = { board, turn, moves: [legalMoves[0].square, ...(best.next ? [best.next] : [])] };
  }
}

export async function playKnight(seed: string): Promise<Schemas["TourVerdict"]> {
  const { puzzle }: Schemas["TourPuzzle"] = await verdictOf(
    client.POST("/knight-tour/puzzle", { body: { seed } }),
  );
  let path: Schemas["Square"][] = [puzzle.start];
  for (;;) {
    const request: Schemas["TourRequest"] = { ...puzzle, path, history: true };
    const tour: Schemas["TourVerdict"] = await verdictOf(
      client.POST("/knight-tour", { body: request }),
    );
    const rest: Schemas["SolveRequest"] = { ...puzzle, holes: tour.holes, path: tour.path };
    const hint: Schemas["Solution"] = await verdictOf(
      client.POST("/knight-tour/solve", { body: rest }),
    );
    if (!hint.next) return tour;
    path = [...path, hint.next];
  }
}

export async function checkSolvedGrid(): Promise<Schemas["TourVerdict"]> {
  const { grid } = await verdictOf(client.POST("/knight-tour/solve", { body: { format: "grid" } }));
  const request: Schemas["TourRequest"] = { grid };
  return verdictOf(client.POST("/knight-tour", { body: request }));
}

export async function playRooks(seed: string): Promise<Schemas["ReplayVerdict"]> {
  const made: Schemas["RooksPuzzle"] = await verdictOf(
    client.POST("/peaceful-board/puzzle", { body: { seed } }),
  );
  let request: Schemas["ReplayRequest"] = {
    ...made.puzzle,
    moves: made.solution.slice(0, 1),
    hint: true,
  };
  for (;;) {
    const replay: Schemas["ReplayVerdict"] = await verdictOf(
      client.POST("/peaceful-board/replay", { body: request }),
    );
    if (!replay.next) return replay;
    const rest: Schemas["RooksRequest"] = { rooks: replay.rooks, plan: true };
    const { plan } = await verdictOf(client.POST("/peaceful-board", { body: rest }));
    request = { rooks: replay.rooks, moves: plan?.slice(0, 1) ?? [replay.next], hint: true };
  }
}
