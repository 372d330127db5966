openapi: 3.1.0
info:
  title: boardcheck
  version: 0.3.0
  description: |-
    Referees three board puzzles, and shows why.

    What a player did gets a verdict with status 200, yes or no. A request that describes no possible puzzle gets a problem (RFC 9457). A field that does not apply is left out of a reply.

    The schemas show the plain spellings. Field names are also read in any case and with underscores, whole numbers as `4.0` or `"4"`, and `null` as a field left out. A single request may also be a list of `name = value`, as LeetCode prints its examples.
servers:
- url: http://localhost:8080
  description: The default address.
security: []
tags:
- name: Single requests
  description: One question, and its answer.
- name: Batches
  description: Many questions in one body.
paths:
  /move-legal:
    post:
      tags:
      - Single requests
      operationId: checkMove
      summary: Is this Reversi move legal?
      description: A Reversi position and a move, as `rMove` and `cMove` or as `move`. The move is legal when it lands on an empty square and closes a run of opposing discs with a disc of the mover's colour.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveRequest'
            example:
              board:
              - '...B....'
              - '...W....'
              - '...W....'
              - '...W....'
              - WBB.WWWB
              - '...B....'
              - '...B....'
              - '...W....'
              rMove: 4
              cMove: 3
              color: B
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveVerdict'
              example:
                legal: true
                lines:
                - direction: N
                  end:
                  - 0
                  - 3
                - direction: E
                  end:
                  - 4
                  - 7
                flips:
                - - 3
                  - 3
                - - 2
                  - 3
                - - 1
                  - 3
                - - 4
                  - 4
                - - 4
                  - 5
                - - 4
                  - 6
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /move-legal/batch:
    post:
      tags:
      - Batches
      operationId: checkMoveBatch
      summary: Many requests to /move-legal at once.
      description: |-
        An array of requests gets an array with one result for each, in order: its verdict, or its problem as `error`. A long batch sends its results as they come. Items past its allowance, or left at a shutdown, get the error `batch_exhausted`; send those again.

        The body may also be requests one after another, as in JSON Lines. The reply is then JSON Lines too, as `application/x-ndjson`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/MoveRequest'
              maxItems: 100000
            example:
            - board:
              - '...B....'
              - '...W....'
              - '...W....'
              - '...W....'
              - WBB.WWWB
              - '...B....'
              - '...B....'
              - '...W....'
              rMove: 4
              cMove: 3
              color: B
      responses:
        '200':
          description: A result for each request.
          content:
            application/json:
              schema:
                type: array
                items:
                  anyOf:
                  - $ref: '#/components/schemas/MoveVerdict'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - legal: true
                lines:
                - direction: N
                  end:
                  - 0
                  - 3
                - direction: E
                  end:
                  - 4
                  - 7
                flips:
                - - 3
                  - 3
                - - 2
                  - 3
                - - 1
                  - 3
                - - 4
                  - 4
                - - 4
                  - 5
                - - 4
                  - 6
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /reversi-game:
    post:
      tags:
      - Single requests
      operationId: playGame
      summary: Where does this Reversi game stand, and what can be played?
      description: 'A Reversi game: from `board` with `turn` to move, or else from the usual opening with black to move. A side with no move passes by itself. A reply''s `board` and `turn` can be sent back with the next move.'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameRequest'
            example:
              moves: f5d6
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameVerdict'
              example:
                legal: true
                moveCount: 2
                over: false
                turn: B
                passed: false
                discs:
                  B: 3
                  W: 3
                board:
                - '........'
                - '........'
                - '........'
                - '...WB...'
                - '...WBB..'
                - '...W....'
                - '........'
                - '........'
                last:
                  square:
                  - 5
                  - 3
                  color: W
                  flips:
                  - - 4
                    - 3
                legalMoves:
                - square:
                  - 2
                  - 2
                  flips:
                  - - 3
                    - 3
                - square:
                  - 3
                  - 2
                  flips:
                  - - 3
                    - 3
                - square:
                  - 4
                  - 2
                  flips:
                  - - 4
                    - 3
                - square:
                  - 5
                  - 2
                  flips:
                  - - 4
                    - 3
                - square:
                  - 6
                  - 2
                  flips:
                  - - 5
                    - 3
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /reversi-game/batch:
    post:
      tags:
      - Batches
      operationId: playGameBatch
      summary: Many requests to /reversi-game at once.
      description: |-
        An array of requests gets an array with one result for each, in order: its verdict, or its problem as `error`. A long batch sends its results as they come. Items past its allowance, or left at a shutdown, get the error `batch_exhausted`; send those again.

        The body may also be requests one after another, as in JSON Lines. The reply is then JSON Lines too, as `application/x-ndjson`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/GameRequest'
              maxItems: 100000
            example:
            - moves: f5d6
      responses:
        '200':
          description: A result for each request.
          content:
            application/json:
              schema:
                type: array
                items:
                  anyOf:
                  - $ref: '#/components/schemas/GameVerdict'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - legal: true
                moveCount: 2
                over: false
                turn: B
                passed: false
                discs:
                  B: 3
                  W: 3
                board:
                - '........'
                - '........'
                - '........'
                - '...WB...'
                - '...WBB..'
                - '...W....'
                - '........'
                - '........'
                last:
                  square:
                  - 5
                  - 3
                  color: W
                  flips:
                  - - 4
                    - 3
                legalMoves:
                - square:
                  - 2
                  - 2
                  flips:
                  - - 3
                    - 3
                - square:
                  - 3
                  - 2
                  flips:
                  - - 3
                    - 3
                - square:
                  - 4
                  - 2
                  flips:
                  - - 4
                    - 3
                - square:
                  - 5
                  - 2
                  flips:
                  - - 4
                    - 3
                - square:
                  - 6
                  - 2
                  flips:
                  - - 5
                    - 3
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /reversi-game/solve:
    post:
      tags:
      - Single requests
      operationId: solveGame
      summary: Which Reversi move is best?
      description: A Reversi game as `/reversi-game` takes it, on a board of up to 8 × 8. Near the end the answer is a proven best move; before that, a look-ahead's choice.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/BestMoveRequest'
            example:
              board:
              - WB..
              - WWB.
              - BBBB
              - ..W.
              turn: W
              all: true
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BestMove'
              example:
                legal: true
                over: false
                turn: W
                next:
                - 3
                - 0
                exact: true
                margin: 16
                line:
                - - 3
                  - 0
                - - 3
                  - 1
                - - 3
                  - 3
                - - 0
                  - 2
                - - 1
                  - 3
                options:
                - square:
                  - 0
                  - 2
                  margin: 14
                - square:
                  - 1
                  - 3
                  margin: 10
                - square:
                  - 3
                  - 0
                  margin: 16
                - square:
                  - 3
                  - 1
                  margin: 10
                - square:
                  - 3
                  - 3
                  margin: 16
                after:
                  legal: true
                  moveCount: 1
                  over: false
                  turn: W
                  passed: true
                  discs:
                    B: 5
                    W: 6
                  board:
                  - WB..
                  - WWB.
                  - WBBB
                  - W.W.
                  last:
                    square:
                    - 3
                    - 0
                    color: W
                    flips:
                    - - 2
                      - 0
                  legalMoves:
                  - square:
                    - 0
                    - 2
                    flips:
                    - - 1
                      - 2
                    - - 2
                      - 2
                    - - 0
                      - 1
                  - square:
                    - 0
                    - 3
                    flips:
                    - - 1
                      - 2
                    - - 2
                      - 1
                  - square:
                    - 1
                    - 3
                    flips:
                    - - 1
                      - 2
                  - square:
                    - 3
                    - 1
                    flips:
                    - - 2
                      - 1
                  - square:
                    - 3
                    - 3
                    flips:
                    - - 2
                      - 2
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /reversi-game/solve/batch:
    post:
      tags:
      - Batches
      operationId: solveGameBatch
      summary: Many requests to /reversi-game/solve at once.
      description: |-
        An array of requests gets an array with one result for each, in order: its verdict, or its problem as `error`. A long batch sends its results as they come. Items past its allowance, or left at a shutdown, get the error `batch_exhausted`; send those again.

        The body may also be requests one after another, as in JSON Lines. The reply is then JSON Lines too, as `application/x-ndjson`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/BestMoveRequest'
              maxItems: 100000
            example:
            - board:
              - WB..
              - WWB.
              - BBBB
              - ..W.
              turn: W
              all: true
      responses:
        '200':
          description: A result for each request.
          content:
            application/json:
              schema:
                type: array
                items:
                  anyOf:
                  - $ref: '#/components/schemas/BestMove'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - legal: true
                over: false
                turn: W
                next:
                - 3
                - 0
                exact: true
                margin: 16
                line:
                - - 3
                  - 0
                - - 3
                  - 1
                - - 3
                  - 3
                - - 0
                  - 2
                - - 1
                  - 3
                options:
                - square:
                  - 0
                  - 2
                  margin: 14
                - square:
                  - 1
                  - 3
                  margin: 10
                - square:
                  - 3
                  - 0
                  margin: 16
                - square:
                  - 3
                  - 1
                  margin: 10
                - square:
                  - 3
                  - 3
                  margin: 16
                after:
                  legal: true
                  moveCount: 1
                  over: false
                  turn: W
                  passed: true
                  discs:
                    B: 5
                    W: 6
                  board:
                  - WB..
                  - WWB.
                  - WBBB
                  - W.W.
                  last:
                    square:
                    - 3
                    - 0
                    color: W
                    flips:
                    - - 2
                      - 0
                  legalMoves:
                  - square:
                    - 0
                    - 2
                    flips:
                    - - 1
                      - 2
                    - - 2
                      - 2
                    - - 0
                      - 1
                  - square:
                    - 0
                    - 3
                    flips:
                    - - 1
                      - 2
                    - - 2
                      - 1
                  - square:
                    - 1
                    - 3
                    flips:
                    - - 1
                      - 2
                  - square:
                    - 3
                    - 1
                    flips:
                    - - 2
                      - 1
                  - square:
                    - 3
                    - 3
                    flips:
                    - - 2
                      - 2
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /reversi-game/puzzle:
    post:
      tags:
      - Single requests
      operationId: makeGamePuzzle
      summary: Give me a Reversi ending with one winning move.
      description: An 8 × 8 ending with three or more legal moves, of which exactly one wins. The same request gives the same puzzle in every release.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GamePuzzleRequest'
            example:
              seed: '2027-01-01'
              empties: 6
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePuzzle'
              example:
                puzzle:
                  board:
                  - W....W.B
                  - WWWWWWBB
                  - WWWWWBBB
                  - WWWWBWWW
                  - WWWBWBBW
                  - WWWBWBBW
                  - W.WBWBBW
                  - WWWWWWWW
                  turn: B
                moves: f5d6c6b6c4f3d3g5g6e3f4f6f2b4f7d2h5f1c5e6a7f8e8h6g8b5h7a6a5a4a3b3g3h2a2h4g4h8e7c7c3d8g7c2b8c8h3a8h1a1d7e2g2b2
                margin: 6
                solution:
                - - 0
                  - 2
                - - 0
                  - 3
                - - 0
                  - 1
                - - 0
                  - 6
                - - 6
                  - 1
                - - 0
                  - 4
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /reversi-game/puzzle/batch:
    post:
      tags:
      - Batches
      operationId: makeGamePuzzleBatch
      summary: Many requests to /reversi-game/puzzle at once.
      description: |-
        An array of requests gets an array with one result for each, in order: its verdict, or its problem as `error`. A long batch sends its results as they come. Items past its allowance, or left at a shutdown, get the error `batch_exhausted`; send those again.

        The body may also be requests one after another, as in JSON Lines. The reply is then JSON Lines too, as `application/x-ndjson`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/GamePuzzleRequest'
              maxItems: 100000
            example:
            - seed: '2027-01-01'
              empties: 6
      responses:
        '200':
          description: A result for each request.
          content:
            application/json:
              schema:
                type: array
                items:
                  anyOf:
                  - $ref: '#/components/schemas/GamePuzzle'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - puzzle:
                  board:
                  - W....W.B
                  - WWWWWWBB
                  - WWWWWBBB
                  - WWWWBWWW
                  - WWWBWBBW
                  - WWWBWBBW
                  - W.WBWBBW
                  - WWWWWWWW
                  turn: B
                moves: f5d6c6b6c4f3d3g5g6e3f4f6f2b4f7d2h5f1c5e6a7f8e8h6g8b5h7a6a5a4a3b3g3h2a2h4g4h8e7c7c3d8g7c2b8c8h3a8h1a1d7e2g2b2
                margin: 6
                solution:
                - - 0
                  - 2
                - - 0
                  - 3
                - - 0
                  - 1
                - - 0
                  - 6
                - - 6
                  - 1
                - - 0
                  - 4
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /knight-tour:
    post:
      tags:
      - Single requests
      operationId: checkTour
      summary: Is this a knight's tour?
      description: A knight's tour, whole or begun, as `grid`, `path` or `text`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TourRequest'
            example:
              grid:
              - - 0
                - 3
                - 6
              - - 5
                - 8
                - 1
              - - 2
                - 7
                - 4
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TourVerdict'
              example:
                valid: false
                legal: false
                closed: false
                rows: 3
                cols: 3
                squareCount: 9
                visitedCount: 8
                firstStep: 0
                start:
                - 0
                - 0
                end:
                - 2
                - 1
                fault:
                  code: not_a_knight_move
                  message: Step 8 goes from [2, 1] to [1, 1], but a knight moves two squares one way and one the other.
                  step: 8
                  square:
                  - 1
                  - 1
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /knight-tour/batch:
    post:
      tags:
      - Batches
      operationId: checkTourBatch
      summary: Many requests to /knight-tour at once.
      description: |-
        An array of requests gets an array with one result for each, in order: its verdict, or its problem as `error`. A long batch sends its results as they come. Items past its allowance, or left at a shutdown, get the error `batch_exhausted`; send those again.

        The body may also be requests one after another, as in JSON Lines. The reply is then JSON Lines too, as `application/x-ndjson`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/TourRequest'
              maxItems: 100000
            example:
            - grid:
              - - 0
                - 3
                - 6
              - - 5
                - 8
                - 1
              - - 2
                - 7
                - 4
      responses:
        '200':
          description: A result for each request.
          content:
            application/json:
              schema:
                type: array
                items:
                  anyOf:
                  - $ref: '#/components/schemas/TourVerdict'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - valid: false
                legal: false
                closed: false
                rows: 3
                cols: 3
                squareCount: 9
                visitedCount: 8
                firstStep: 0
                start:
                - 0
                - 0
                end:
                - 2
                - 1
                fault:
                  code: not_a_knight_move
                  message: Step 8 goes from [2, 1] to [1, 1], but a knight moves two squares one way and one the other.
                  step: 8
                  square:
                  - 1
                  - 1
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /knight-tour/solve:
    post:
      tags:
      - Single requests
      operationId: solveTour
      summary: Give me a tour, or finish mine, or tell me why none exists.
      description: A board to tour, or a path to finish. With no holes and at most one square given, every rectangle is decided. Anything else takes a search, on a board of at most 10,000 squares.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SolveRequest'
            example:
              rows: 3
              cols: 4
              path:
              - a3
              - c2
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Solution'
              example:
                outcome: found
                closed: false
                next:
                - 2
                - 0
                path:
                - - 0
                  - 0
                - - 1
                  - 2
                - - 2
                  - 0
                - - 0
                  - 1
                - - 1
                  - 3
                - - 2
                  - 1
                - - 0
                  - 2
                - - 2
                  - 3
                - - 1
                  - 1
                - - 0
                  - 3
                - - 2
                  - 2
                - - 1
                  - 0
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /knight-tour/solve/batch:
    post:
      tags:
      - Batches
      operationId: solveTourBatch
      summary: Many requests to /knight-tour/solve at once.
      description: |-
        An array of requests gets an array with one result for each, in order: its verdict, or its problem as `error`. A long batch sends its results as they come. Items past its allowance, or left at a shutdown, get the error `batch_exhausted`; send those again.

        The body may also be requests one after another, as in JSON Lines. The reply is then JSON Lines too, as `application/x-ndjson`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/SolveRequest'
              maxItems: 100000
            example:
            - rows: 3
              cols: 4
              path:
              - a3
              - c2
      responses:
        '200':
          description: A result for each request.
          content:
            application/json:
              schema:
                type: array
                items:
                  anyOf:
                  - $ref: '#/components/schemas/Solution'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - outcome: found
                closed: false
                next:
                - 2
                - 0
                path:
                - - 0
                  - 0
                - - 1
                  - 2
                - - 2
                  - 0
                - - 0
                  - 1
                - - 1
                  - 3
                - - 2
                  - 1
                - - 0
                  - 2
                - - 2
                  - 3
                - - 1
                  - 1
                - - 0
                  - 3
                - - 2
                  - 2
                - - 1
                  - 0
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /knight-tour/puzzle:
    post:
      tags:
      - Single requests
      operationId: makeTourPuzzle
      summary: Give me a board with holes that a knight can tour.
      description: A board with holes that a knight can tour. The same request gives the same puzzle in every release.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TourPuzzleRequest'
            example:
              seed: '2027-01-01'
              rows: 4
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TourPuzzle'
              example:
                puzzle:
                  rows: 4
                  cols: 4
                  holes:
                  - - 0
                    - 2
                  - - 1
                    - 0
                  - - 2
                    - 3
                  - - 3
                    - 1
                  start:
                  - 3
                  - 0
                difficulty: easy
                solution:
                - - 3
                  - 0
                - - 2
                  - 2
                - - 0
                  - 3
                - - 1
                  - 1
                - - 3
                  - 2
                - - 1
                  - 3
                - - 0
                  - 1
                - - 2
                  - 0
                - - 1
                  - 2
                - - 0
                  - 0
                - - 2
                  - 1
                - - 3
                  - 3
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /knight-tour/puzzle/batch:
    post:
      tags:
      - Batches
      operationId: makeTourPuzzleBatch
      summary: Many requests to /knight-tour/puzzle at once.
      description: |-
        An array of requests gets an array with one result for each, in order: its verdict, or its problem as `error`. A long batch sends its results as they come. Items past its allowance, or left at a shutdown, get the error `batch_exhausted`; send those again.

        The body may also be requests one after another, as in JSON Lines. The reply is then JSON Lines too, as `application/x-ndjson`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/TourPuzzleRequest'
              maxItems: 100000
            example:
            - seed: '2027-01-01'
              rows: 4
      responses:
        '200':
          description: A result for each request.
          content:
            application/json:
              schema:
                type: array
                items:
                  anyOf:
                  - $ref: '#/components/schemas/TourPuzzle'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - puzzle:
                  rows: 4
                  cols: 4
                  holes:
                  - - 0
                    - 2
                  - - 1
                    - 0
                  - - 2
                    - 3
                  - - 3
                    - 1
                  start:
                  - 3
                  - 0
                difficulty: easy
                solution:
                - - 3
                  - 0
                - - 2
                  - 2
                - - 0
                  - 3
                - - 1
                  - 1
                - - 3
                  - 2
                - - 1
                  - 3
                - - 0
                  - 1
                - - 2
                  - 0
                - - 1
                  - 2
                - - 0
                  - 0
                - - 2
                  - 1
                - - 3
                  - 3
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /peaceful-board:
    post:
      tags:
      - Single requests
      operationId: pacifyRooks
      summary: How few moves make these rooks peaceful, and which?
      description: n rooks on an n × n board. A move takes one rook one square up, down, left or right, never onto another. The board is peaceful with one rook in each row and column.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RooksRequest'
            example:
              rooks:
              - - 0
                - 0
              - - 1
                - 0
              - - 1
                - 1
              plan: true
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RooksVerdict'
              example:
                minMoves: 3
                peaceful: false
                verticalMoves: 1
                horizontalMoves: 2
                plan:
                - rook: 2
                  from:
                  - 1
                  - 1
                  to:
                  - 2
                  - 1
                - rook: 2
                  from:
                  - 2
                  - 1
                  to:
                  - 2
                  - 2
                - rook: 1
                  from:
                  - 1
                  - 0
                  to:
                  - 1
                  - 1
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /peaceful-board/batch:
    post:
      tags:
      - Batches
      operationId: pacifyRooksBatch
      summary: Many requests to /peaceful-board at once.
      description: |-
        An array of requests gets an array with one result for each, in order: its verdict, or its problem as `error`. A long batch sends its results as they come. Items past its allowance, or left at a shutdown, get the error `batch_exhausted`; send those again.

        The body may also be requests one after another, as in JSON Lines. The reply is then JSON Lines too, as `application/x-ndjson`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/RooksRequest'
              maxItems: 100000
            example:
            - rooks:
              - - 0
                - 0
              - - 1
                - 0
              - - 1
                - 1
              plan: true
      responses:
        '200':
          description: A result for each request.
          content:
            application/json:
              schema:
                type: array
                items:
                  anyOf:
                  - $ref: '#/components/schemas/RooksVerdict'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - minMoves: 3
                peaceful: false
                verticalMoves: 1
                horizontalMoves: 2
                plan:
                - rook: 2
                  from:
                  - 1
                  - 1
                  to:
                  - 2
                  - 1
                - rook: 2
                  from:
                  - 2
                  - 1
                  to:
                  - 2
                  - 2
                - rook: 1
                  from:
                  - 1
                  - 0
                  to:
                  - 1
                  - 1
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /peaceful-board/replay:
    post:
      tags:
      - Single requests
      operationId: replayRooks
      summary: Were these rook moves legal, and the fewest?
      description: Rooks, and the slides that a player made with them. A `plan` can be sent as it came.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReplayRequest'
            example:
              rooks:
              - - 0
                - 0
              - - 1
                - 0
              - - 1
                - 1
              moves:
              - rook: 2
                to:
                - 2
                - 1
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReplayVerdict'
              example:
                legal: true
                peaceful: false
                distance: 1
                minMoves: 3
                remaining: 2
                optimal: false
                rooks:
                - - 0
                  - 0
                - - 1
                  - 0
                - - 2
                  - 1
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /peaceful-board/replay/batch:
    post:
      tags:
      - Batches
      operationId: replayRooksBatch
      summary: Many requests to /peaceful-board/replay at once.
      description: |-
        An array of requests gets an array with one result for each, in order: its verdict, or its problem as `error`. A long batch sends its results as they come. Items past its allowance, or left at a shutdown, get the error `batch_exhausted`; send those again.

        The body may also be requests one after another, as in JSON Lines. The reply is then JSON Lines too, as `application/x-ndjson`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/ReplayRequest'
              maxItems: 100000
            example:
            - rooks:
              - - 0
                - 0
              - - 1
                - 0
              - - 1
                - 1
              moves:
              - rook: 2
                to:
                - 2
                - 1
      responses:
        '200':
          description: A result for each request.
          content:
            application/json:
              schema:
                type: array
                items:
                  anyOf:
                  - $ref: '#/components/schemas/ReplayVerdict'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - legal: true
                peaceful: false
                distance: 1
                minMoves: 3
                remaining: 2
                optimal: false
                rooks:
                - - 0
                  - 0
                - - 1
                  - 0
                - - 2
                  - 1
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /peaceful-board/puzzle:
    post:
      tags:
      - Single requests
      operationId: makeRooksPuzzle
      summary: Give me rooks to bring to peace.
      description: Rooks to bring to peace. The same request gives the same puzzle in every release.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RooksPuzzleRequest'
            example:
              seed: '2027-01-01'
              size: 4
      responses:
        '200':
          description: The verdict.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RooksPuzzle'
              example:
                puzzle:
                  rooks:
                  - - 2
                    - 0
                  - - 2
                    - 3
                  - - 3
                    - 2
                  - - 3
                    - 3
                minMoves: 6
                solution:
                - rook: 0
                  from:
                  - 2
                  - 0
                  to:
                  - 0
                  - 0
                - rook: 1
                  from:
                  - 2
                  - 3
                  to:
                  - 1
                  - 3
                - rook: 2
                  from:
                  - 3
                  - 2
                  to:
                  - 2
                  - 2
                - rook: 2
                  from:
                  - 2
                  - 2
                  to:
                  - 2
                  - 1
                - rook: 1
                  from:
                  - 1
                  - 3
                  to:
                  - 1
                  - 2
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /peaceful-board/puzzle/batch:
    post:
      tags:
      - Batches
      operationId: makeRooksPuzzleBatch
      summary: Many requests to /peaceful-board/puzzle at once.
      description: |-
        An array of requests gets an array with one result for each, in order: its verdict, or its problem as `error`. A long batch sends its results as they come. Items past its allowance, or left at a shutdown, get the error `batch_exhausted`; send those again.

        The body may also be requests one after another, as in JSON Lines. The reply is then JSON Lines too, as `application/x-ndjson`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: array
              items:
                $ref: '#/components/schemas/RooksPuzzleRequest'
              maxItems: 100000
            example:
            - seed: '2027-01-01'
              size: 4
      responses:
        '200':
          description: A result for each request.
          content:
            application/json:
              schema:
                type: array
                items:
                  anyOf:
                  - $ref: '#/components/schemas/RooksPuzzle'
                  - $ref: '#/components/schemas/BatchError'
              example:
              - puzzle:
                  rooks:
                  - - 2
                    - 0
                  - - 2
                    - 3
                  - - 3
                    - 2
                  - - 3
                    - 3
                minMoves: 6
                solution:
                - rook: 0
                  from:
                  - 2
                  - 0
                  to:
                  - 0
                  - 0
                - rook: 1
                  from:
                  - 2
                  - 3
                  to:
                  - 1
                  - 3
                - rook: 2
                  from:
                  - 3
                  - 2
                  to:
                  - 2
                  - 2
                - rook: 2
                  from:
                  - 2
                  - 2
                  to:
                  - 2
                  - 1
                - rook: 1
                  from:
                  - 1
                  - 3
                  to:
                  - 1
                  - 2
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /reversi-game/file:
    post:
      tags:
      - Batches
      operationId: checkGameFile
      summary: 'Check every Reversi game of a file: PGN, GGF, SGF, WTHOR, or one transcript a line.'
      description: 'The body is the file itself. Each of its items gets what the route without `/file` answers to it as `text`, or its problem as `error`. That route''s other fields go in the query string, and hold for every item: a value is JSON if it can be, and otherwise a string. A file has a batch''s limits and allowance.'
      parameters:
      - name: turn
        in: query
        description: |-
          Who moves first. Required with a position, unless its text names the side to move or at most one side can move.

          Black or white: spelt like a cell, as `black` or `white`, or by the `legend`.
        schema:
          type: string
      - name: legend
        in: query
        description: |-
          The marks of the board's cells, if they are your program's own.

          Your program's own marks, which are then the board's only cells. Replies keep `B`, `W` and `.`.
        schema:
          type: string
      - name: rows
        in: query
        description: The opening's rows, an even number. Defaults to `cols`, or 8.
        schema:
          type: integer
          description: The opening's rows, an even number. Defaults to `cols`, or 8.
          minimum: 1
          maximum: 26
          format: int64
      - name: cols
        in: query
        description: The opening's columns, an even number. Defaults to `rows`, or 8.
        schema:
          type: integer
          description: The opening's columns, an even number. Defaults to `rows`, or 8.
          minimum: 1
          maximum: 26
          format: int64
      - name: history
        in: query
        description: Whether to return the position before any move as `from`, each move in `history`, and the `transcript`.
        schema:
          type: boolean
          description: Whether to return the position before any move as `from`, each move in `history`, and the `transcript`.
      - name: review
        in: query
        description: 'Whether to add `review`: what each move gave away, and which lost the game. The board may be up to 8 × 8.'
        schema:
          type: boolean
          description: 'Whether to add `review`: what each move gave away, and which lost the game. The board may be up to 8 × 8.'
      - name: id
        in: query
        description: The caller's own label for a request, which its result repeats.
        schema:
          type: string
      - name: countFrom
        in: query
        description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
        schema:
          type: integer
          description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
          minimum: 0
          maximum: 1
          format: int64
      - name: names
        in: query
        description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
        schema:
          type: boolean
          description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
      - name: picture
        in: query
        description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
        schema:
          type: string
          enum:
          - svg
          - text
          description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: |
              [Black "Ada"]
              [Result "64-0"]
              1. e6 f6 2. c4 c5 3. c6 e3 4. e2 d6 5. g6
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '200':
          description: A result for each item.
          content:
            application/json:
              schema:
                type: array
                items:
                  anyOf:
                  - $ref: '#/components/schemas/FileGameVerdict'
                  - $ref: '#/components/schemas/FileBatchError'
              example:
              - line: 1
                tags:
                  Black: Ada
                  Result: 64-0
                legal: true
                moveCount: 9
                over: true
                passed: false
                discs:
                  B: 13
                  W: 0
                winner: B
                score:
                  B: 64
                  W: 0
                board:
                - '........'
                - '....B...'
                - '....B...'
                - ..BBB...
                - ..BBB...
                - ..BBBBB.
                - '........'
                - '........'
                last:
                  square:
                  - 5
                  - 6
                  color: B
                  flips:
                  - - 5
                    - 5
                  - - 5
                    - 4
                  - - 5
                    - 3
                legalMoves: []
                result:
                  written: 64-0
                  agrees: true
                textLines:
                - 3
                - 3
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /knight-tour/file:
    post:
      tags:
      - Batches
      operationId: checkTourFile
      summary: Check every whole tour in a program's output.
      description: 'The body is the file itself. Each of its items gets what the route without `/file` answers to it as `text`, or its problem as `error`. That route''s other fields go in the query string, and hold for every item: a value is JSON if it can be, and otherwise a string. A file has a batch''s limits and allowance.'
      parameters:
      - name: rows
        in: query
        description: The board's rows. Defaults to `cols`. With neither, a table has its own size and a `path` is on 8 × 8.
        schema:
          type: integer
          description: The board's rows. Defaults to `cols`. With neither, a table has its own size and a `path` is on 8 × 8.
          minimum: 1
          maximum: 2000000
          format: int64
      - name: cols
        in: query
        description: The board's columns. Defaults to `rows`.
        schema:
          type: integer
          description: The board's columns. Defaults to `rows`.
          minimum: 1
          maximum: 2000000
          format: int64
      - name: firstStep
        in: query
        description: The number of a `grid`'s first step. Unless sent, it is 0 if the grid holds a 0, else 1.
        schema:
          type: integer
          description: The number of a `grid`'s first step. Unless sent, it is 0 if the grid holds a 0, else 1.
          minimum: 0
          maximum: 1
          format: int64
      - name: start
        in: query
        description: Where the tour must start. Unless sent, a `path` or `text` starts anywhere, and a `grid` must hold 0 (or the `firstStep` sent) at the top left.
        schema:
          type: string
      - name: closed
        in: query
        description: Whether the last square must be a knight's move from the first.
        schema:
          type: boolean
          description: Whether the last square must be a knight's move from the first.
      - name: holes
        in: query
        description: Squares that are not part of the board, or `blanks` for every blank of the `grid`.
        schema:
          type: string
      - name: history
        in: query
        description: Whether to return the good steps as `path`, and the `holes`.
        schema:
          type: boolean
          description: Whether to return the good steps as `path`, and the `holes`.
      - name: id
        in: query
        description: The caller's own label for a request, which its result repeats.
        schema:
          type: string
      - name: countFrom
        in: query
        description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
        schema:
          type: integer
          description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
          minimum: 0
          maximum: 1
          format: int64
      - name: names
        in: query
        description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
        schema:
          type: boolean
          description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
      - name: picture
        in: query
        description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
        schema:
          type: string
          enum:
          - svg
          - text
          description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: |
              Solution:
               1  4  7 10
              12  9  2  5
               3  6 11  8
              Found in 2 ms
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '200':
          description: A result for each item.
          content:
            application/json:
              schema:
                type: array
                items:
                  anyOf:
                  - $ref: '#/components/schemas/TourVerdictInFile'
                  - $ref: '#/components/schemas/BatchErrorInFile'
              example:
              - line: 2
                valid: true
                legal: true
                closed: false
                rows: 3
                cols: 4
                squareCount: 12
                visitedCount: 12
                firstStep: 1
                start:
                - 0
                - 0
                end:
                - 1
                - 0
                textLines:
                - 2
                - 4
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
  /peaceful-board/file:
    post:
      tags:
      - Batches
      operationId: pacifyRooksFile
      summary: How few moves make the rooks in a program's output peaceful?
      description: 'The body is the file itself. Each of its items gets what the route without `/file` answers to it as `text`, or its problem as `error`. That route''s other fields go in the query string, and hold for every item: a value is JSON if it can be, and otherwise a string. A file has a batch''s limits and allowance.'
      parameters:
      - name: plan
        in: query
        description: Whether to list the moves, for up to 100,000 rooks.
        schema:
          type: boolean
          description: Whether to list the moves, for up to 100,000 rooks.
      - name: id
        in: query
        description: The caller's own label for a request, which its result repeats.
        schema:
          type: string
      - name: countFrom
        in: query
        description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
        schema:
          type: integer
          description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
          minimum: 0
          maximum: 1
          format: int64
      - name: names
        in: query
        description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
        schema:
          type: boolean
          description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
      - name: picture
        in: query
        description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
        schema:
          type: string
          enum:
          - svg
          - text
          description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
      requestBody:
        required: true
        content:
          text/plain:
            schema:
              type: string
            example: |
              R . .
              R R .
              . . .
          application/octet-stream:
            schema:
              type: string
              format: binary
      responses:
        '200':
          description: A result for each item.
          content:
            application/json:
              schema:
                type: array
                items:
                  anyOf:
                  - $ref: '#/components/schemas/RooksVerdictInFile'
                  - $ref: '#/components/schemas/BatchErrorInFile'
              example:
              - line: 1
                minMoves: 3
                peaceful: false
                verticalMoves: 1
                horizontalMoves: 2
                textLines:
                - 1
                - 3
        '400':
          $ref: '#/components/responses/MalformedJson'
        '408':
          $ref: '#/components/responses/Timeout'
        '413':
          $ref: '#/components/responses/BodyTooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedEncoding'
        '422':
          $ref: '#/components/responses/InvalidRequest'
        '500':
          $ref: '#/components/responses/Internal'
        '503':
          $ref: '#/components/responses/Overloaded'
components:
  responses:
    MalformedJson:
      description: The body is not JSON.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Bad Request
            status: 400
            detail: 'Not JSON at line 1, column 12: JSON allows no trailing comma.'
            code: malformed_json
    Timeout:
      description: The body did not arrive in time.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Request Timeout
            status: 408
            detail: The body did not arrive within 30 s.
            code: timeout
    BodyTooLarge:
      description: The body is over the limit.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Content Too Large
            status: 413
            detail: The body is over the limit of 33554432 bytes.
            code: body_too_large
    UnsupportedEncoding:
      description: The body has a `Content-Encoding`, or is a multipart form.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unsupported Media Type
            status: 415
            detail: Found the Content-Encoding "gzip"; send the body uncompressed.
            code: unsupported_encoding
    InvalidRequest:
      description: The request describes no possible puzzle, or is over a limit.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Unprocessable Content
            status: 422
            detail: Found 0; a board's side is at least 1.
            code: invalid_request
            pointer: /rows
    Internal:
      description: The server hit a bug.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Internal Server Error
            status: 500
            detail: The server hit a bug. Its log has the cause.
            code: internal
    Overloaded:
      description: The server is busy; try again later.
      content:
        application/problem+json:
          schema:
            $ref: '#/components/schemas/Problem'
          example:
            title: Service Unavailable
            status: 503
            detail: The server is busy with other large requests; try again shortly.
            code: overloaded
      headers:
        Retry-After:
          description: The seconds to wait.
          schema:
            type: integer
  schemas:
    Advice:
      type: object
      properties:
        field:
          type: string
          description: The name of the request's field to add or change.
        message:
          type: string
          description: What to send in that field, and when.
      required:
      - field
      - message
      description: 'For the programmer: what to send if the request was meant otherwise than it was read.'
    BatchError:
      type: object
      properties:
        error:
          $ref: '#/components/schemas/Problem'
          description: |-
            Why the item got no verdict.

            Why a request got no verdict (RFC 9457).
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
      required:
      - error
      description: The result of an item that got no verdict.
    BatchErrorInFile:
      type: object
      properties:
        line:
          type: integer
          description: The line on which the item begins, from 1.
          minimum: 0
        error:
          $ref: '#/components/schemas/Problem'
          description: |-
            Why the item got no verdict.

            Why a request got no verdict (RFC 9457).
      required:
      - line
      - error
      description: The result for an item of a file.
    BestMove:
      type: object
      properties:
        legal:
          type: boolean
          description: Whether no move of the request broke a rule. If one did, there is no `next`.
        over:
          type: boolean
          description: Whether neither side can move.
        turn:
          description: |-
            The side to move, unless the game is over.

            Black or white.
          $ref: '#/components/schemas/Color'
        next:
          description: |-
            The move to play.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
          $ref: '#/components/schemas/Square'
        exact:
          type: boolean
          description: Whether all that was asked is proven, or the game is over. `next` is then a best move.
        margin:
          type: integer
          description: If exact, `turn`'s tournament score less the opponent's under best play.
        estimate:
          type: integer
          description: At level 5, if not exact, the margin that the look-ahead expects for `turn`.
        line:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: If exact, best play from `next` to the end, with passes left out.
        options:
          type: array
          items:
            $ref: '#/components/schemas/MoveMargin'
          description: With `all` at level 5, every legal move, in row order.
        after:
          description: |-
            With `next`, what `/reversi-game` answers once it is played.

            Where the game stands; after a fault, where it stood before that move.
          $ref: '#/components/schemas/GameVerdict'
        fault:
          description: |-
            The first rule that was broken, if any.

            The rule that was broken.
          $ref: '#/components/schemas/ReversiFault'
        textLines:
          description: |-
            The lines of `text`, or of the file, that were read. The others were skipped.

            A first and a last line, counted from 1.
          $ref: '#/components/schemas/TextLines'
        picture:
          type: string
          description: The board and the move to play, as they were asked for with `picture`.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
      required:
      - legal
      - over
      - exact
      description: The move to play, and what is proven about it.
    BestMoveRequest:
      type: object
      properties:
        moves:
          description: |-
            The moves, in playing order.

            Squares, or a transcript such as `f5d6c3` or `1. F5 d6 2. C3`; PGN, GGF and SGF too. A forced pass may be written once. With `countFrom`, a bare number is a square's place in row order.
          $ref: '#/components/schemas/ReversiMoves'
        board:
          description: |-
            The position before the `moves`, unless it is the usual opening.

            A rectangle of cells: `B`, `X` or `*` for black, `W` or `O` for white, `.` or `-` for empty, or else those of the `legend`. Send rows as strings, rows of cells, or one string: a diagram, rows parted by `/`, or from 6 × 6 up n² cells in one run. The side to move may follow it.
          $ref: '#/components/schemas/ReversiBoard'
        text:
          type: string
          description: 'Whatever was pasted, in place of `board` and `moves`: a transcript, PGN, GGF, SGF, or a position with perhaps moves after it.'
        turn:
          description: |-
            Who moves first. Required with a position, unless its text names the side to move or at most one side can move.

            Black or white: spelt like a cell, as `black` or `white`, or by the `legend`.
          $ref: '#/components/schemas/ColorInput'
        legend:
          description: |-
            The marks of the board's cells, if they are your program's own.

            Your program's own marks, which are then the board's only cells. Replies keep `B`, `W` and `.`.
          $ref: '#/components/schemas/Legend'
        rows:
          type: integer
          description: The opening's rows, an even number. Defaults to `cols`, or 8.
          minimum: 1
          maximum: 8
          format: int64
        cols:
          type: integer
          description: The opening's columns, an even number. Defaults to `rows`, or 8.
          minimum: 1
          maximum: 8
          format: int64
        all:
          type: boolean
          description: Whether to add `options`, at level 5.
        level:
          type: integer
          description: 'How well to play: 1 loses to a beginner, and only 5, the default, is ever exact.'
          minimum: 1
          maximum: 5
          format: int64
        seed:
          description: |-
            Varies the choice among equal moves or, below level 5, weaker ones.

            A whole number, or any text such as today's date. A number is the same seed as its digits.
          $ref: '#/components/schemas/Seed'
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
        countFrom:
          type: integer
          description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
          minimum: 0
          maximum: 1
          format: int64
        names:
          type: boolean
          description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
        picture:
          type: string
          enum:
          - svg
          - text
          description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
      description: A Reversi game as `/reversi-game` takes it, on a board of up to 8 × 8. Near the end the answer is a proven best move; before that, a look-ahead's choice.
      additionalProperties: false
    Color:
      description: Black or white.
      type: string
      enum:
      - B
      - W
    ColorInput:
      description: 'Black or white: spelt like a cell, as `black` or `white`, or by the `legend`.'
      anyOf:
      - $ref: '#/components/schemas/Color'
      - type: string
      - type: integer
    Counts:
      type: object
      properties:
        B:
          type: integer
          description: Black's number.
          minimum: 0
        W:
          type: integer
          description: White's number.
          minimum: 0
      required:
      - B
      - W
      description: A number for each side.
    FileBatchError:
      type: object
      properties:
        line:
          type: integer
          description: The line on which the game begins or, in a WTHOR file, its number. Both count from 1.
          minimum: 0
        tags:
          type: object
          additionalProperties:
            type: string
          description: Its PGN tags, its GGF or SGF properties other than the moves, its other columns, or its numbers in a WTHOR file.
        error:
          $ref: '#/components/schemas/Problem'
          description: |-
            Why the item got no verdict.

            Why a request got no verdict (RFC 9457).
      required:
      - line
      - tags
      - error
      description: 'A game of a file: where it is, what it says of itself, and what came of it.'
    FileGameVerdict:
      type: object
      properties:
        line:
          type: integer
          description: The line on which the game begins or, in a WTHOR file, its number. Both count from 1.
          minimum: 0
        tags:
          type: object
          additionalProperties:
            type: string
          description: Its PGN tags, its GGF or SGF properties other than the moves, its other columns, or its numbers in a WTHOR file.
        legal:
          type: boolean
          description: Whether no move broke a rule, and every board in the text follows from the one before.
        moveCount:
          type: integer
          description: The discs placed.
          minimum: 0
        over:
          type: boolean
          description: Whether neither side can move.
        turn:
          description: |-
            The side to move, unless the game is over.

            Black or white.
          $ref: '#/components/schemas/Color'
        passed:
          type: boolean
          description: Whether the other side has just had to pass.
        discs:
          $ref: '#/components/schemas/Counts'
          description: |-
            The discs on the board.

            A number for each side.
        winner:
          type: string
          enum:
          - B
          - W
          - draw
          description: Who won, once the game is over. A record of anti-Othello or with komi has no winner and no score.
        score:
          description: |-
            The tournament score, once the game is over: empty squares go to the winner, or half each.

            A number for each side.
          $ref: '#/components/schemas/Counts'
        board:
          type: array
          items:
            type: string
          description: The rows from the top, with `B`, `W` and `.` for cells.
        last:
          description: |-
            The last disc placed, if any.

            A disc that was placed, and those that it flipped.
          $ref: '#/components/schemas/LastMove'
        legalMoves:
          type: array
          items:
            $ref: '#/components/schemas/LegalMove'
          description: What `turn` can play, in row order.
        fault:
          description: |-
            The first rule that was broken, if any.

            The rule that was broken.
          $ref: '#/components/schemas/ReversiFault'
        wrongBoard:
          description: |-
            With the fault `wrong_board`, the move and the board that the text shows after it.

            A legal move, and a board that is not its result.
          $ref: '#/components/schemas/WrongBoard'
        variant:
          type: string
          enum:
          - anti
          - komi
          description: The rules by which a GGF game is won, unless they are the usual ones.
        result:
          description: |-
            The result that the record states, if it states one.

            The result that the record states. It does not change `legal`.
          $ref: '#/components/schemas/RecordedResult'
        from:
          description: |-
            With `history`, the position before any move.

            A position, which can be sent back as it is.
          $ref: '#/components/schemas/GamePosition'
        history:
          type: array
          items:
            $ref: '#/components/schemas/LastMove'
          description: With `history`, each disc placed.
        transcript:
          type: string
          description: With `history`, the good moves run together in lower case, as Othello programs import them.
        textLines:
          description: |-
            The lines of `text`, or of the file, that were read. The others were skipped.

            A first and a last line, counted from 1.
          $ref: '#/components/schemas/TextLines'
        review:
          description: |-
            With `review`, what each disc placed gave away.

            What each move of a game gave away.
          $ref: '#/components/schemas/GameReview'
        picture:
          type: string
          description: The board as it was asked for with `picture`. With `review`, an SVG is the game's record above a graph of its values, and text also lists the costliest moves.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
      required:
      - line
      - tags
      - legal
      - moveCount
      - over
      - passed
      - discs
      - board
      - legalMoves
      description: 'A game of a file: where it is, what it says of itself, and what came of it.'
    GamePosition:
      type: object
      properties:
        board:
          type: array
          items:
            type: string
          description: The rows from the top, with `B`, `W` and `.` for cells.
        turn:
          $ref: '#/components/schemas/Color'
          description: |-
            The side to move.

            Black or white.
      required:
      - board
      - turn
      description: A position, which can be sent back as it is.
    GamePuzzle:
      type: object
      properties:
        puzzle:
          $ref: '#/components/schemas/GameSetup'
          description: |-
            What the player is given.

            What to send to `/reversi-game` or `/reversi-game/solve`, with the player's `moves`.
        moves:
          type: string
          description: A transcript that reaches the puzzle from the opening.
        margin:
          type: integer
          description: By how much the side to move wins under best play.
        solution:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: Best play to the end, from the winning move, with passes left out.
        picture:
          type: string
          description: The puzzle without its solution, as it was asked for with `picture`.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
      required:
      - puzzle
      - moves
      - margin
      - solution
      description: A Reversi puzzle, and its solution.
    GamePuzzleRequest:
      type: object
      properties:
        seed:
          $ref: '#/components/schemas/Seed'
          description: |-
            Chooses the puzzle. The same request always gives the same one.

            A whole number, or any text such as today's date. A number is the same seed as its digits.
        empties:
          type: integer
          description: How many squares are empty; 10 unless sent.
          minimum: 4
          maximum: 14
          format: int64
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
        countFrom:
          type: integer
          description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
          minimum: 0
          maximum: 1
          format: int64
        names:
          type: boolean
          description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
        picture:
          type: string
          enum:
          - svg
          - text
          description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
      required:
      - seed
      description: An 8 × 8 ending with three or more legal moves, of which exactly one wins. The same request gives the same puzzle in every release.
      additionalProperties: false
    GameRequest:
      type: object
      properties:
        moves:
          description: |-
            The moves, in playing order.

            Squares, or a transcript such as `f5d6c3` or `1. F5 d6 2. C3`; PGN, GGF and SGF too. A forced pass may be written once. With `countFrom`, a bare number is a square's place in row order.
          $ref: '#/components/schemas/ReversiMoves'
        board:
          description: |-
            The position before the `moves`, unless it is the usual opening.

            A rectangle of cells: `B`, `X` or `*` for black, `W` or `O` for white, `.` or `-` for empty, or else those of the `legend`. Send rows as strings, rows of cells, or one string: a diagram, rows parted by `/`, or from 6 × 6 up n² cells in one run. The side to move may follow it.
          $ref: '#/components/schemas/ReversiBoard'
        text:
          type: string
          description: 'Whatever was pasted, in place of `board` and `moves`: a transcript, PGN, GGF, SGF, or a position with perhaps moves after it.'
        turn:
          description: |-
            Who moves first. Required with a position, unless its text names the side to move or at most one side can move.

            Black or white: spelt like a cell, as `black` or `white`, or by the `legend`.
          $ref: '#/components/schemas/ColorInput'
        legend:
          description: |-
            The marks of the board's cells, if they are your program's own.

            Your program's own marks, which are then the board's only cells. Replies keep `B`, `W` and `.`.
          $ref: '#/components/schemas/Legend'
        rows:
          type: integer
          description: The opening's rows, an even number. Defaults to `cols`, or 8.
          minimum: 1
          maximum: 26
          format: int64
        cols:
          type: integer
          description: The opening's columns, an even number. Defaults to `rows`, or 8.
          minimum: 1
          maximum: 26
          format: int64
        history:
          type: boolean
          description: Whether to return the position before any move as `from`, each move in `history`, and the `transcript`.
        review:
          type: boolean
          description: 'Whether to add `review`: what each move gave away, and which lost the game. The board may be up to 8 × 8.'
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
        countFrom:
          type: integer
          description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
          minimum: 0
          maximum: 1
          format: int64
        names:
          type: boolean
          description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
        picture:
          type: string
          enum:
          - svg
          - text
          description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
      description: 'A Reversi game: from `board` with `turn` to move, or else from the usual opening with black to move. A side with no move passes by itself. A reply''s `board` and `turn` can be sent back with the next move.'
      additionalProperties: false
    GameReview:
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedMove'
          description: Each disc placed, in playing order.
        loss:
          $ref: '#/components/schemas/Counts'
          description: |-
            The discs that each side gave away in all.

            A number for each side.
        turningPoint:
          type: integer
          description: In a finished game with a winner, the index in `moves` of the loser's last move that turned a value of a draw or better into a lost one, if that is `exact` or lost more than 4. Otherwise it is the loser's costliest move after any such, among those that lost more than 4 from a value of −8 or better. Left out if there is none, or the game has komi.
          minimum: 0
      required:
      - moves
      - loss
      description: What each move of a game gave away.
    GameSetup:
      type: object
      properties:
        board:
          type: array
          items:
            type: string
          description: The rows from the top, with `B`, `W` and `.` for cells.
        turn:
          $ref: '#/components/schemas/Color'
          description: |-
            The side that moves, and can win.

            Black or white.
        countFrom:
          type: integer
          description: 1, if the squares count from 1.
          minimum: 0
      required:
      - board
      - turn
      description: What to send to `/reversi-game` or `/reversi-game/solve`, with the player's `moves`.
    GameVerdict:
      type: object
      properties:
        legal:
          type: boolean
          description: Whether no move broke a rule, and every board in the text follows from the one before.
        moveCount:
          type: integer
          description: The discs placed.
          minimum: 0
        over:
          type: boolean
          description: Whether neither side can move.
        turn:
          description: |-
            The side to move, unless the game is over.

            Black or white.
          $ref: '#/components/schemas/Color'
        passed:
          type: boolean
          description: Whether the other side has just had to pass.
        discs:
          $ref: '#/components/schemas/Counts'
          description: |-
            The discs on the board.

            A number for each side.
        winner:
          type: string
          enum:
          - B
          - W
          - draw
          description: Who won, once the game is over. A record of anti-Othello or with komi has no winner and no score.
        score:
          description: |-
            The tournament score, once the game is over: empty squares go to the winner, or half each.

            A number for each side.
          $ref: '#/components/schemas/Counts'
        board:
          type: array
          items:
            type: string
          description: The rows from the top, with `B`, `W` and `.` for cells.
        last:
          description: |-
            The last disc placed, if any.

            A disc that was placed, and those that it flipped.
          $ref: '#/components/schemas/LastMove'
        legalMoves:
          type: array
          items:
            $ref: '#/components/schemas/LegalMove'
          description: What `turn` can play, in row order.
        fault:
          description: |-
            The first rule that was broken, if any.

            The rule that was broken.
          $ref: '#/components/schemas/ReversiFault'
        wrongBoard:
          description: |-
            With the fault `wrong_board`, the move and the board that the text shows after it.

            A legal move, and a board that is not its result.
          $ref: '#/components/schemas/WrongBoard'
        variant:
          type: string
          enum:
          - anti
          - komi
          description: The rules by which a GGF game is won, unless they are the usual ones.
        result:
          description: |-
            The result that the record states, if it states one.

            The result that the record states. It does not change `legal`.
          $ref: '#/components/schemas/RecordedResult'
        from:
          description: |-
            With `history`, the position before any move.

            A position, which can be sent back as it is.
          $ref: '#/components/schemas/GamePosition'
        history:
          type: array
          items:
            $ref: '#/components/schemas/LastMove'
          description: With `history`, each disc placed.
        transcript:
          type: string
          description: With `history`, the good moves run together in lower case, as Othello programs import them.
        textLines:
          description: |-
            The lines of `text`, or of the file, that were read. The others were skipped.

            A first and a last line, counted from 1.
          $ref: '#/components/schemas/TextLines'
        review:
          description: |-
            With `review`, what each disc placed gave away.

            What each move of a game gave away.
          $ref: '#/components/schemas/GameReview'
        picture:
          type: string
          description: The board as it was asked for with `picture`. With `review`, an SVG is the game's record above a graph of its values, and text also lists the costliest moves.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
      required:
      - legal
      - moveCount
      - over
      - passed
      - discs
      - board
      - legalMoves
      description: Where the game stands; after a fault, where it stood before that move.
    KnightFault:
      type: object
      properties:
        code:
          description: |-
            Which rule it is.

            - `wrong_size`: The table does not have the size that was sent.
            - `missing_step`: No square has this step, yet one has a higher number.
            - `repeated_step`: Two squares have this step; they are in `squares`.
            - `off_board`: The step is off the board.
            - `on_hole`: The step lands on a hole.
            - `revisited`: The step's square was visited before.
            - `not_a_knight_move`: The step is no knight's move from the one before.
            - `incomplete`: Every step is good, but squares are left.
            - `not_closed`: A closed tour was asked for, and this one is open.
            - `wrong_start`: It does not start where it must.
            - `no_tour_on_board`: When solving: the board has no tour of the kind asked for.
            - `no_tour_from_start`: When solving: no tour starts on that square.
            - `dead_end`: When solving: the path cannot be finished, even if moves remain.
          type: string
          enum:
          - wrong_size
          - missing_step
          - repeated_step
          - off_board
          - on_hole
          - revisited
          - not_a_knight_move
          - incomplete
          - not_closed
          - wrong_start
          - no_tour_on_board
          - no_tour_from_start
          - dead_end
        message:
          type: string
          description: A sentence that a player can act on.
        step:
          type: integer
          description: The step or move at fault.
          minimum: 0
        square:
          description: |-
            The square at fault.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
          $ref: '#/components/schemas/Square'
        squares:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          minItems: 2
          maxItems: 2
          description: The two squares at fault, where a fault has two.
        advice:
          description: |-
            For the programmer, if a likely misreading of the request explains the fault.

            For the programmer: what to send if the request was meant otherwise than it was read.
          $ref: '#/components/schemas/Advice'
      required:
      - code
      - message
      description: The rule that was broken.
    KnightPath:
      description: Squares in order, or text such as `a8 b6`, `1. a8, 2. b6` or `(0, 0) -> (2, 1)`. With `countFrom`, a bare number is a square's place in row order.
      anyOf:
      - type: array
        items:
          $ref: '#/components/schemas/SquareInput'
        maxItems: 2000000
      - type: string
      - type: array
        items:
          type: integer
        maxItems: 2000000
    LastMove:
      type: object
      properties:
        square:
          $ref: '#/components/schemas/Square'
          description: |-
            Where it was placed.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
        color:
          $ref: '#/components/schemas/Color'
          description: |-
            The side that placed it.

            Black or white.
        flips:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The discs that it flipped.
      required:
      - square
      - color
      - flips
      description: A disc that was placed, and those that it flipped.
    LegalMove:
      type: object
      properties:
        square:
          $ref: '#/components/schemas/Square'
          description: |-
            Where the disc would go.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
        flips:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The discs that it would flip.
      required:
      - square
      - flips
      description: A square that can be played, and the discs that would flip.
    Legend:
      type: object
      additionalProperties: false
      properties:
        B:
          type:
          - string
          - integer
          description: The mark of a black disc.
        W:
          type:
          - string
          - integer
          description: The mark of a white disc.
        empty:
          description: The mark of an empty square, or a list of them for a board that also marks the legal moves. It is 0 unless sent.
          anyOf:
          - type:
            - string
            - integer
          - type: array
            items:
              type:
              - string
              - integer
      required:
      - B
      - W
      description: Your program's own marks, which are then the board's only cells. Replies keep `B`, `W` and `.`.
    Line:
      type: object
      properties:
        direction:
          type: string
          description: Which way the line runs from the move; north is up.
          enum:
          - N
          - NE
          - E
          - SE
          - S
          - SW
          - W
          - NW
        end:
          $ref: '#/components/schemas/Square'
          description: |-
            The mover's disc that closes the line.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
      required:
      - direction
      - end
      description: Opposing discs in a row, closed by one of the mover's.
    MoveMargin:
      type: object
      properties:
        square:
          $ref: '#/components/schemas/Square'
          description: |-
            Where the disc would go.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
        margin:
          type: integer
          description: If the answer is exact, the mover's tournament score less the opponent's, under best play after this move.
        estimate:
          type: integer
          description: Otherwise, the margin that the look-ahead expects.
      required:
      - square
      description: A legal move, and the mover's margin under best play after it.
    MoveRequest:
      type: object
      properties:
        board:
          $ref: '#/components/schemas/ReversiBoard'
          description: |-
            The position before the move.

            A rectangle of cells: `B`, `X` or `*` for black, `W` or `O` for white, `.` or `-` for empty, or else those of the `legend`. Send rows as strings, rows of cells, or one string: a diagram, rows parted by `/`, or from 6 × 6 up n² cells in one run. The side to move may follow it.
        rMove:
          type: integer
          description: The move's row, from the top.
          minimum: -9007199254740991
          maximum: 9007199254740991
          format: int64
        cMove:
          type: integer
          description: The move's column, from the left.
          minimum: -9007199254740991
          maximum: 9007199254740991
          format: int64
        move:
          description: |-
            The move as one square.

            `[row, col]`, `{"row": 4, "col": 3}`, or a name such as `f5`. The letter is the column. Rank 1 is the top row in Reversi, and the bottom row for knights and rooks.
          $ref: '#/components/schemas/SquareInput'
        color:
          description: |-
            Who moves. Required, unless the board's text names the side to move.

            Black or white: spelt like a cell, as `black` or `white`, or by the `legend`.
          $ref: '#/components/schemas/ColorInput'
        legend:
          description: |-
            The marks of the board's cells, if they are your program's own.

            Your program's own marks, which are then the board's only cells. Replies keep `B`, `W` and `.`.
          $ref: '#/components/schemas/Legend'
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
        countFrom:
          type: integer
          description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
          minimum: 0
          maximum: 1
          format: int64
        names:
          type: boolean
          description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
        picture:
          type: string
          enum:
          - svg
          - text
          description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
      required:
      - board
      description: A Reversi position and a move, as `rMove` and `cMove` or as `move`. The move is legal when it lands on an empty square and closes a run of opposing discs with a disc of the mover's colour.
      additionalProperties: false
    MoveVerdict:
      type: object
      properties:
        legal:
          type: boolean
          description: Whether the move lands on an empty square and flips at least one disc.
        lines:
          type: array
          items:
            $ref: '#/components/schemas/Line'
          description: The good lines, clockwise from north.
        flips:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: 'The discs that flip: line by line, nearest first.'
        fault:
          description: |-
            Why it is not `legal`.

            The rule that was broken.
          $ref: '#/components/schemas/ReversiFault'
        picture:
          type: string
          description: The board and the move, as they were asked for with `picture`.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
      required:
      - legal
      - lines
      - flips
      description: Whether the move is legal, and why.
    Problem:
      type: object
      properties:
        title:
          type: string
          description: The name of the HTTP status.
        status:
          type: integer
          description: The HTTP status.
          minimum: 400
          maximum: 599
        detail:
          type: string
          description: What was found, and what is expected. It includes the message of any `advice`.
        reason:
          type: string
          description: Where there is `advice`, the `detail` without it, which can be shown to a player.
        code:
          $ref: '#/components/schemas/ProblemCode'
          description: |-
            What kind of problem it is. Programs should go by this, not by the wording.

            What kind of problem it is.

            - `malformed_json`: The body is not JSON.
            - `not_found`: There is no such route.
            - `method_not_allowed`: The route does not take that method.
            - `timeout`: The body did not arrive in time.
            - `body_too_large`: The body is over the limit.
            - `unsupported_encoding`: The body is compressed, or a multipart form.
            - `invalid_request`: The request describes no possible puzzle.
            - `limit_exceeded`: The request is over another limit, which `detail` names.
            - `internal`: The server hit a bug.
            - `overloaded`: The server is busy; try again after `Retry-After` seconds.
            - `batch_exhausted`: The item is past its batch's allowance; send it again.
        pointer:
          type: string
          description: A JSON Pointer to the value at fault, or to the missing field.
        advice:
          description: |-
            What to send instead, if one field is likely to mend the request.

            For the programmer: what to send if the request was meant otherwise than it was read.
          $ref: '#/components/schemas/Advice'
      required:
      - title
      - status
      - detail
      - code
      description: Why a request got no verdict (RFC 9457).
    ProblemCode:
      description: |-
        What kind of problem it is.

        - `malformed_json`: The body is not JSON.
        - `not_found`: There is no such route.
        - `method_not_allowed`: The route does not take that method.
        - `timeout`: The body did not arrive in time.
        - `body_too_large`: The body is over the limit.
        - `unsupported_encoding`: The body is compressed, or a multipart form.
        - `invalid_request`: The request describes no possible puzzle.
        - `limit_exceeded`: The request is over another limit, which `detail` names.
        - `internal`: The server hit a bug.
        - `overloaded`: The server is busy; try again after `Retry-After` seconds.
        - `batch_exhausted`: The item is past its batch's allowance; send it again.
      type: string
      enum:
      - malformed_json
      - not_found
      - method_not_allowed
      - timeout
      - body_too_large
      - unsupported_encoding
      - invalid_request
      - limit_exceeded
      - internal
      - overloaded
      - batch_exhausted
    Reach:
      type: object
      properties:
        up:
          type: integer
          description: Towards the first row.
          minimum: 0
        down:
          type: integer
          description: Towards the last row.
          minimum: 0
        left:
          type: integer
          description: Towards the first column.
          minimum: 0
        right:
          type: integer
          description: Towards the last column.
          minimum: 0
      required:
      - up
      - down
      - left
      - right
      description: How many squares a rook can slide each way.
    RecordedResult:
      type: object
      properties:
        written:
          type: string
          description: The result as the record writes it.
        agrees:
          type: boolean
          description: Whether it is the tournament score, the disc count, black's margin, or just the right winner. Left out unless the game is legal, was played out, and is over or has a result that no game on its board can have.
      required:
      - written
      description: The result that the record states. It does not change `legal`.
    ReplayRequest:
      type: object
      properties:
        text:
          type: string
          description: A program's whole output, in place of `rooks`. Names, pairs or a diagram are looked for in it.
        rooks:
          description: |-
            Where the rooks start. Their number is the board's side.

            Where the rooks stand, each on a square of its own: a list of squares, or text with names, `(row, col)` pairs or a diagram.
          $ref: '#/components/schemas/Rooks'
        moves:
          description: 'The slides, in playing order: a list, or text in which each slide is two squares, from and to.'
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/RookMove'
            maxItems: 2000000
          - type: string
        hint:
          type: boolean
          description: Whether to add `reach`, `sharing` and `next`, for up to 100,000 rooks.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
        countFrom:
          type: integer
          description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
          minimum: 0
          maximum: 1
          format: int64
        names:
          type: boolean
          description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
        picture:
          type: string
          enum:
          - svg
          - text
          description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
      description: Rooks, and the slides that a player made with them. A `plan` can be sent as it came.
      additionalProperties: false
    ReplayVerdict:
      type: object
      properties:
        legal:
          type: boolean
          description: Whether no slide broke a rule.
        peaceful:
          type: boolean
          description: Whether each row and column now has one rook.
        distance:
          type: integer
          description: The squares travelled.
          minimum: 0
          format: int64
        minMoves:
          type: integer
          description: The fewest moves from the start.
          minimum: 0
          format: int64
        remaining:
          type: integer
          description: The fewest moves still needed.
          minimum: 0
          format: int64
        optimal:
          type: boolean
          description: Whether the slides are legal, reach peace, and are no longer than `minMoves`.
        rooks:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: Where the rooks stand now.
        fault:
          description: |-
            The first rule that was broken, if any.

            The rule that was broken.
          $ref: '#/components/schemas/RookFault'
        reach:
          type: array
          items:
            $ref: '#/components/schemas/Reach'
          description: With `hint`, how far each rook can slide.
        sharing:
          type: array
          items:
            type: integer
            minimum: 0
          description: With `hint`, the rooks that share a row or a column with another, by their index in `rooks`.
        next:
          description: |-
            With `hint`, a slide that lowers `remaining` by its whole length, unless the board is peaceful.

            One rook's straight move, which passes through no other.
          $ref: '#/components/schemas/Slide'
        textLines:
          description: |-
            The lines of `text`, or of the file, that were read. The others were skipped.

            A first and a last line, counted from 1.
          $ref: '#/components/schemas/TextLines'
        picture:
          type: string
          description: The rooks and their slides, as they were asked for with `picture`.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
      required:
      - legal
      - peaceful
      - distance
      - minMoves
      - remaining
      - optimal
      - rooks
      description: Where the slides lead; after a fault, where they led before that move.
    ReversiBoard:
      description: 'A rectangle of cells: `B`, `X` or `*` for black, `W` or `O` for white, `.` or `-` for empty, or else those of the `legend`. Send rows as strings, rows of cells, or one string: a diagram, rows parted by `/`, or from 6 × 6 up n² cells in one run. The side to move may follow it.'
      anyOf:
      - type: array
        items:
          type: string
        minItems: 1
        maxItems: 26
      - type: array
        items:
          type: array
          items:
            type:
            - string
            - integer
            - 'null'
          minItems: 1
          maxItems: 26
        minItems: 1
        maxItems: 26
      - type: string
    ReversiFault:
      type: object
      properties:
        code:
          description: |-
            Which rule it is.

            - `off_board`: The move is off the board.
            - `occupied`: The move lands on a disc.
            - `no_good_line`: The move flips nothing.
            - `game_over`: The move comes after the end of the game.
            - `illegal_pass`: A side passes, though it can move.
            - `wrong_turn`: The record gives the move to the side that is not to move.
            - `wrong_board`: The move is legal, but the board that is shown after it is not its result.
          type: string
          enum:
          - off_board
          - occupied
          - no_good_line
          - game_over
          - illegal_pass
          - wrong_turn
          - wrong_board
        message:
          type: string
          description: A sentence that a player can act on.
        step:
          type: integer
          description: The step or move at fault.
          minimum: 0
        square:
          description: |-
            The square at fault.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
          $ref: '#/components/schemas/Square'
        squares:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          minItems: 2
          maxItems: 2
          description: The two squares at fault, where a fault has two.
        advice:
          description: |-
            For the programmer, if a likely misreading of the request explains the fault.

            For the programmer: what to send if the request was meant otherwise than it was read.
          $ref: '#/components/schemas/Advice'
      required:
      - code
      - message
      description: The rule that was broken.
    ReversiMoves:
      description: Squares, or a transcript such as `f5d6c3` or `1. F5 d6 2. C3`; PGN, GGF and SGF too. A forced pass may be written once. With `countFrom`, a bare number is a square's place in row order.
      anyOf:
      - type: array
        items:
          anyOf:
          - $ref: '#/components/schemas/SquareInput'
          - type: string
            enum:
            - pass
            - pa
            - ps
            - --
            - '-'
          - type: integer
        maxItems: 2000000
      - type: string
    ReviewedMove:
      type: object
      properties:
        square:
          $ref: '#/components/schemas/Square'
          description: |-
            Where the disc was placed.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
        color:
          $ref: '#/components/schemas/Color'
          description: |-
            The side that placed it.

            Black or white.
        best:
          $ref: '#/components/schemas/Square'
          description: |-
            A move that loses nothing: the one played, if `loss` is 0.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
        loss:
          type: integer
          description: The discs that the move gave away. `value` changes by exactly this, against the mover.
          minimum: 0
        value:
          type: integer
          description: Black's tournament score less white's, under best play after the move.
        exact:
          type: boolean
          description: Whether `best`, `loss` and `value` are proven, and not estimates. They always are for a move made with up to 18 empty squares.
      required:
      - square
      - color
      - best
      - loss
      - value
      - exact
      description: A move, beside the best one.
    RookFault:
      type: object
      properties:
        code:
          description: |-
            Which rule it is.

            - `no_such_rook`: The slide names a rook that is not there, or `rook` and `from` disagree.
            - `off_board`: The slide leaves the board.
            - `not_straight`: The slide leaves both its row and its column, or goes nowhere.
            - `blocked`: The slide meets another rook, which is on `square`.
          type: string
          enum:
          - no_such_rook
          - off_board
          - not_straight
          - blocked
        message:
          type: string
          description: A sentence that a player can act on.
        step:
          type: integer
          description: The step or move at fault.
          minimum: 0
        square:
          description: |-
            The square at fault.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
          $ref: '#/components/schemas/Square'
        squares:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          minItems: 2
          maxItems: 2
          description: The two squares at fault, where a fault has two.
        advice:
          description: |-
            For the programmer, if a likely misreading of the request explains the fault.

            For the programmer: what to send if the request was meant otherwise than it was read.
          $ref: '#/components/schemas/Advice'
      required:
      - code
      - message
      description: The rule that was broken.
    RookMove:
      type: object
      additionalProperties: false
      properties:
        rook:
          type: integer
          description: An index into `rooks`.
          minimum: -9007199254740991
          maximum: 9007199254740991
          format: int64
        from:
          description: |-
            Where the rook stands.

            `[row, col]`, `{"row": 4, "col": 3}`, or a name such as `f5`. The letter is the column. Rank 1 is the top row in Reversi, and the bottom row for knights and rooks.
          $ref: '#/components/schemas/SquareInput'
        to:
          $ref: '#/components/schemas/SquareInput'
          description: |-
            Where it stops.

            `[row, col]`, `{"row": 4, "col": 3}`, or a name such as `f5`. The letter is the column. Rank 1 is the top row in Reversi, and the bottom row for knights and rooks.
      required:
      - to
      description: A straight slide to `to`, by the rook that `rook`, `from` or both name.
    Rooks:
      description: 'Where the rooks stand, each on a square of its own: a list of squares, or text with names, `(row, col)` pairs or a diagram.'
      anyOf:
      - type: array
        items:
          $ref: '#/components/schemas/SquareInput'
        maxItems: 2000000
      - type: string
    RooksPuzzle:
      type: object
      properties:
        puzzle:
          $ref: '#/components/schemas/RooksSetup'
          description: |-
            What the player is given.

            What to send to `/peaceful-board`, or to `/peaceful-board/replay` with the player's `moves`.
        minMoves:
          type: integer
          description: The fewest one-square moves that solve it.
          minimum: 0
          format: int64
        solution:
          type: array
          items:
            $ref: '#/components/schemas/Slide'
          description: A plan of `minMoves` squares.
        picture:
          type: string
          description: The puzzle without its solution, as it was asked for with `picture`.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
      required:
      - puzzle
      - minMoves
      - solution
      description: A rook puzzle, and one way to solve it.
    RooksPuzzleRequest:
      type: object
      properties:
        seed:
          $ref: '#/components/schemas/Seed'
          description: |-
            Chooses the puzzle. The same request always gives the same one.

            A whole number, or any text such as today's date. A number is the same seed as its digits.
        size:
          type: integer
          description: How many rooks, rows and columns; 8 unless sent.
          minimum: 2
          maximum: 500
          format: int64
        minMoves:
          type: integer
          description: The fewest moves that solve it, from 1 to size × (size − 1) ÷ 2. Unless sent, about as many as rooks placed at random need.
          minimum: 1
          maximum: 124750
          format: int64
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
        countFrom:
          type: integer
          description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
          minimum: 0
          maximum: 1
          format: int64
        names:
          type: boolean
          description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
        picture:
          type: string
          enum:
          - svg
          - text
          description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
      required:
      - seed
      description: Rooks to bring to peace. The same request gives the same puzzle in every release.
      additionalProperties: false
    RooksRequest:
      type: object
      properties:
        text:
          type: string
          description: A program's whole output, in place of `rooks`. Names, pairs or a diagram are looked for in it.
        rooks:
          description: |-
            Where the rooks stand. Their number is the board's side.

            Where the rooks stand, each on a square of its own: a list of squares, or text with names, `(row, col)` pairs or a diagram.
          $ref: '#/components/schemas/Rooks'
        plan:
          type: boolean
          description: Whether to list the moves, for up to 100,000 rooks.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
        countFrom:
          type: integer
          description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
          minimum: 0
          maximum: 1
          format: int64
        names:
          type: boolean
          description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
        picture:
          type: string
          enum:
          - svg
          - text
          description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
      description: n rooks on an n × n board. A move takes one rook one square up, down, left or right, never onto another. The board is peaceful with one rook in each row and column.
      additionalProperties: false
    RooksSetup:
      type: object
      properties:
        rooks:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: Where the rooks start.
        countFrom:
          type: integer
          description: 1, if the squares count from 1.
          minimum: 0
      required:
      - rooks
      description: What to send to `/peaceful-board`, or to `/peaceful-board/replay` with the player's `moves`.
    RooksVerdict:
      type: object
      properties:
        minMoves:
          type: integer
          description: The fewest one-square moves that leave one rook in each row and column.
          minimum: 0
          format: int64
        peaceful:
          type: boolean
          description: Whether the board is peaceful as it stands.
        verticalMoves:
          type: integer
          description: How many of the moves go up or down.
          minimum: 0
          format: int64
        horizontalMoves:
          type: integer
          description: How many of the moves go left or right.
          minimum: 0
          format: int64
        plan:
          type: array
          items:
            $ref: '#/components/schemas/Slide'
          description: On request, at most 2n slides in playing order, `minMoves` squares long in all.
        textLines:
          description: |-
            The lines of `text`, or of the file, that were read. The others were skipped.

            A first and a last line, counted from 1.
          $ref: '#/components/schemas/TextLines'
        picture:
          type: string
          description: The rooks and any plan, as they were asked for with `picture`.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
      required:
      - minMoves
      - peaceful
      - verticalMoves
      - horizontalMoves
      description: The fewest moves to a peaceful board.
    RooksVerdictInFile:
      type: object
      properties:
        line:
          type: integer
          description: The line on which the item begins, from 1.
          minimum: 0
        minMoves:
          type: integer
          description: The fewest one-square moves that leave one rook in each row and column.
          minimum: 0
          format: int64
        peaceful:
          type: boolean
          description: Whether the board is peaceful as it stands.
        verticalMoves:
          type: integer
          description: How many of the moves go up or down.
          minimum: 0
          format: int64
        horizontalMoves:
          type: integer
          description: How many of the moves go left or right.
          minimum: 0
          format: int64
        plan:
          type: array
          items:
            $ref: '#/components/schemas/Slide'
          description: On request, at most 2n slides in playing order, `minMoves` squares long in all.
        textLines:
          description: |-
            The lines of `text`, or of the file, that were read. The others were skipped.

            A first and a last line, counted from 1.
          $ref: '#/components/schemas/TextLines'
        picture:
          type: string
          description: The rooks and any plan, as they were asked for with `picture`.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
      required:
      - line
      - minMoves
      - peaceful
      - verticalMoves
      - horizontalMoves
      description: The result for an item of a file.
    RowCol:
      type: object
      additionalProperties: false
      properties:
        row:
          type: integer
          description: The row, counted from the top.
          minimum: -9007199254740991
          maximum: 9007199254740991
          format: int64
        col:
          type: integer
          description: The column, counted from the left.
          minimum: -9007199254740991
          maximum: 9007199254740991
          format: int64
      required:
      - row
      - col
      description: A square by its row and column.
    Seed:
      description: A whole number, or any text such as today's date. A number is the same seed as its digits.
      anyOf:
      - type: string
        maxLength: 128
      - type: integer
        maximum: 9007199254740991
        minimum: -9007199254740991
        format: int64
    Slide:
      type: object
      properties:
        rook:
          type: integer
          description: An index into `rooks`.
          minimum: 0
        from:
          $ref: '#/components/schemas/Square'
          description: |-
            Where the rook stands.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
        to:
          $ref: '#/components/schemas/Square'
          description: |-
            Where it stops.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
      required:
      - rook
      - from
      - to
      description: One rook's straight move, which passes through no other.
    Solution:
      type: object
      properties:
        outcome:
          type: string
          enum:
          - found
          - impossible
          - unknown
          description: '`impossible` is proven, and comes with a fault. `unknown` means that the search ran out of steps; the same request always gets the same answer.'
        closed:
          type: boolean
          description: Whether the tour found ends a knight's move from its start.
        next:
          description: |-
            The hint: the square after those given, if there is one.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
          $ref: '#/components/schemas/Square'
        path:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The whole tour, in order.
        grid:
          type: array
          items:
            type: array
            items:
              type:
              - integer
              - 'null'
              minimum: 0
          description: The whole tour as step numbers from 0, with `null` on holes.
        fault:
          description: |-
            Why it is `impossible`.

            The rule that was broken.
          $ref: '#/components/schemas/KnightFault'
        keep:
          type: integer
          description: For a `dead_end`, the most squares of the path that can be kept and still finished. Left out if that could not be decided.
          minimum: 0
        picture:
          type: string
          description: The tour, or else the path given, as it was asked for with `picture`.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
      required:
      - outcome
      description: A tour, or why there is none.
    SolveRequest:
      type: object
      properties:
        rows:
          type: integer
          description: The board's rows. Defaults to `cols`, or 8.
          minimum: 1
          maximum: 2000000
          format: int64
        cols:
          type: integer
          description: The board's columns. Defaults to `rows`, or 8.
          minimum: 1
          maximum: 2000000
          format: int64
        start:
          description: Where the tour must start. With no start given, it starts at the top left if one can.
          anyOf:
          - $ref: '#/components/schemas/SquareInput'
          - type: string
            enum:
            - any
        path:
          description: |-
            The steps taken so far, with which the tour must begin.

            Squares in order, or text such as `a8 b6`, `1. a8, 2. b6` or `(0, 0) -> (2, 1)`. With `countFrom`, a bare number is a square's place in row order.
          $ref: '#/components/schemas/KnightPath'
        closed:
          type: boolean
          description: Whether the last square must be a knight's move from the first.
        holes:
          type: array
          items:
            $ref: '#/components/schemas/SquareInput'
          maxItems: 2000000
          description: Squares that are not part of the board.
        format:
          type: string
          enum:
          - path
          - grid
          description: Which field of the reply holds the tour; `path` unless sent.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
        countFrom:
          type: integer
          description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
          minimum: 0
          maximum: 1
          format: int64
        names:
          type: boolean
          description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
        picture:
          type: string
          enum:
          - svg
          - text
          description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
      description: A board to tour, or a path to finish. With no holes and at most one square given, every rectangle is decided. Anything else takes a search, on a board of at most 10,000 squares.
      additionalProperties: false
    Square:
      description: '`[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.'
      type: array
      items:
        type: integer
        maximum: 9007199254740991
        minimum: -9007199254740991
        format: int64
      minItems: 2
      maxItems: 2
    SquareInput:
      description: '`[row, col]`, `{"row": 4, "col": 3}`, or a name such as `f5`. The letter is the column. Rank 1 is the top row in Reversi, and the bottom row for knights and rooks.'
      anyOf:
      - $ref: '#/components/schemas/Square'
      - type: string
        pattern: ^[A-Za-z][0-9]+$
      - $ref: '#/components/schemas/RowCol'
    StepGrid:
      description: 'A rectangle of step numbers, in which `null` and numbers below `firstStep` are squares not visited. Send a list of rows, a flat list of n² or `rows` × `cols` numbers, or one string: a table as programs print it.'
      anyOf:
      - type: array
        items:
          type: array
          items:
            type:
            - integer
            - 'null'
          minItems: 1
        minItems: 1
      - type: string
      - type: array
        items:
          type:
          - integer
          - 'null'
        minItems: 1
    TextLines:
      description: A first and a last line, counted from 1.
      type: array
      items:
        type: integer
      minItems: 2
      maxItems: 2
    TourPuzzle:
      type: object
      properties:
        puzzle:
          $ref: '#/components/schemas/TourSetup'
          description: |-
            What the player is given.

            What to send to `/knight-tour` or `/knight-tour/solve`, with the player's `path`.
        difficulty:
          type: string
          enum:
          - easy
          - hard
          description: '`easy` if always going to the free square with the fewest onward moves finishes it.'
        solution:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: A tour from `start`. There may be others.
        picture:
          type: string
          description: The puzzle without its solution, as it was asked for with `picture`.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
      required:
      - puzzle
      - difficulty
      - solution
      description: A knight's puzzle, and one way to solve it.
    TourPuzzleRequest:
      type: object
      properties:
        seed:
          $ref: '#/components/schemas/Seed'
          description: |-
            Chooses the puzzle. The same request always gives the same one.

            A whole number, or any text such as today's date. A number is the same seed as its digits.
        rows:
          type: integer
          description: The board's rows. Defaults to `cols`, or 8.
          minimum: 3
          maximum: 26
          format: int64
        cols:
          type: integer
          description: The board's columns. Defaults to `rows`, or 8.
          minimum: 3
          maximum: 26
          format: int64
        squares:
          type: integer
          description: How many squares to visit; three quarters of the board unless sent.
          minimum: 2
          maximum: 676
          format: int64
        difficulty:
          type: string
          enum:
          - easy
          - hard
          description: It is `easy` if always going to the free square with the fewest onward moves, the first in row order on a tie, finishes it.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
        countFrom:
          type: integer
          description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
          minimum: 0
          maximum: 1
          format: int64
        names:
          type: boolean
          description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
        picture:
          type: string
          enum:
          - svg
          - text
          description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
      required:
      - seed
      description: A board with holes that a knight can tour. The same request gives the same puzzle in every release.
      additionalProperties: false
    TourRequest:
      type: object
      properties:
        grid:
          description: |-
            The tour as each square's step number.

            A rectangle of step numbers, in which `null` and numbers below `firstStep` are squares not visited. Send a list of rows, a flat list of n² or `rows` × `cols` numbers, or one string: a table as programs print it.
          $ref: '#/components/schemas/StepGrid'
        path:
          description: |-
            The tour as squares, in order.

            Squares in order, or text such as `a8 b6`, `1. a8, 2. b6` or `(0, 0) -> (2, 1)`. With `countFrom`, a bare number is a square's place in row order.
          $ref: '#/components/schemas/KnightPath'
        text:
          type: string
          description: A program's whole output, in which a table or a list of squares is looked for. With no size sent, a path that fills the rectangle that it spans is on that rectangle.
        rows:
          type: integer
          description: The board's rows. Defaults to `cols`. With neither, a table has its own size and a `path` is on 8 × 8.
          minimum: 1
          maximum: 2000000
          format: int64
        cols:
          type: integer
          description: The board's columns. Defaults to `rows`.
          minimum: 1
          maximum: 2000000
          format: int64
        firstStep:
          type: integer
          description: The number of a `grid`'s first step. Unless sent, it is 0 if the grid holds a 0, else 1.
          minimum: 0
          maximum: 1
          format: int64
        start:
          description: Where the tour must start. Unless sent, a `path` or `text` starts anywhere, and a `grid` must hold 0 (or the `firstStep` sent) at the top left.
          anyOf:
          - $ref: '#/components/schemas/SquareInput'
          - type: string
            enum:
            - any
        closed:
          type: boolean
          description: Whether the last square must be a knight's move from the first.
        holes:
          description: Squares that are not part of the board, or `blanks` for every blank of the `grid`.
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/SquareInput'
            maxItems: 2000000
          - type: string
            enum:
            - blanks
        history:
          type: boolean
          description: Whether to return the good steps as `path`, and the `holes`.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
        countFrom:
          type: integer
          description: Where rows and columns start, in the request and its reply; 0 unless sent. Once it is sent, a bare number in `moves` or a `path` is a square's place in row order.
          minimum: 0
          maximum: 1
          format: int64
        names:
          type: boolean
          description: Whether messages write squares as names, such as `f5`. Unless sent, they do if the request used a name.
        picture:
          type: string
          enum:
          - svg
          - text
          description: 'Adds `picture` to the verdict: an SVG for up to 100 squares a side, or text for up to 26.'
      description: A knight's tour, whole or begun, as `grid`, `path` or `text`.
      additionalProperties: false
    TourSetup:
      type: object
      properties:
        rows:
          type: integer
          description: The board's rows.
          minimum: 0
        cols:
          type: integer
          description: The board's columns.
          minimum: 0
        holes:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: The squares that are not part of the board.
        start:
          $ref: '#/components/schemas/Square'
          description: |-
            Where the tour must start.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
        countFrom:
          type: integer
          description: 1, if the squares count from 1.
          minimum: 0
      required:
      - rows
      - cols
      - holes
      - start
      description: What to send to `/knight-tour` or `/knight-tour/solve`, with the player's `path`.
    TourVerdict:
      type: object
      properties:
        valid:
          type: boolean
          description: Whether it is the tour that was asked for.
        legal:
          type: boolean
          description: Whether no step broke a rule, finished or not.
        closed:
          type: boolean
          description: Whether the good steps cover the board and `end` is a knight's move from `start`.
        rows:
          type: integer
          description: The board's rows.
          minimum: 0
        cols:
          type: integer
          description: The board's columns.
          minimum: 0
        squareCount:
          type: integer
          description: The squares to visit.
          minimum: 0
        visitedCount:
          type: integer
          description: The good steps.
          minimum: 0
        firstStep:
          type: integer
          description: The number that a `grid` was taken to count from.
          minimum: 0
          maximum: 255
        start:
          description: |-
            The first good step.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
          $ref: '#/components/schemas/Square'
        end:
          description: |-
            The last good step.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
          $ref: '#/components/schemas/Square'
        nextSquares:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: For an incomplete tour, where the knight can go, in row order.
        fault:
          description: |-
            Why it is not `valid`.

            The rule that was broken.
          $ref: '#/components/schemas/KnightFault'
        messageFromOne:
          type: string
          description: For a bad step of a path, the fault's message with the steps counted from 1, as players count.
        path:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: With `history`, the good steps.
        holes:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: With `history`, the holes in row order.
        textLines:
          description: |-
            The lines of `text`, or of the file, that were read. The others were skipped.

            A first and a last line, counted from 1.
          $ref: '#/components/schemas/TextLines'
        picture:
          type: string
          description: The board as it was asked for with `picture`.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
      required:
      - valid
      - legal
      - closed
      - rows
      - cols
      - squareCount
      - visitedCount
      description: Whether it is a tour, and how far it is right.
    TourVerdictInFile:
      type: object
      properties:
        line:
          type: integer
          description: The line on which the item begins, from 1.
          minimum: 0
        valid:
          type: boolean
          description: Whether it is the tour that was asked for.
        legal:
          type: boolean
          description: Whether no step broke a rule, finished or not.
        closed:
          type: boolean
          description: Whether the good steps cover the board and `end` is a knight's move from `start`.
        rows:
          type: integer
          description: The board's rows.
          minimum: 0
        cols:
          type: integer
          description: The board's columns.
          minimum: 0
        squareCount:
          type: integer
          description: The squares to visit.
          minimum: 0
        visitedCount:
          type: integer
          description: The good steps.
          minimum: 0
        firstStep:
          type: integer
          description: The number that a `grid` was taken to count from.
          minimum: 0
          maximum: 255
        start:
          description: |-
            The first good step.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
          $ref: '#/components/schemas/Square'
        end:
          description: |-
            The last good step.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
          $ref: '#/components/schemas/Square'
        nextSquares:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: For an incomplete tour, where the knight can go, in row order.
        fault:
          description: |-
            Why it is not `valid`.

            The rule that was broken.
          $ref: '#/components/schemas/KnightFault'
        messageFromOne:
          type: string
          description: For a bad step of a path, the fault's message with the steps counted from 1, as players count.
        path:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: With `history`, the good steps.
        holes:
          type: array
          items:
            $ref: '#/components/schemas/Square'
          description: With `history`, the holes in row order.
        textLines:
          description: |-
            The lines of `text`, or of the file, that were read. The others were skipped.

            A first and a last line, counted from 1.
          $ref: '#/components/schemas/TextLines'
        picture:
          type: string
          description: The board as it was asked for with `picture`.
        id:
          description: The caller's own label for a request, which its result repeats.
          anyOf:
          - type: string
            maxLength: 128
          - type: number
      required:
      - line
      - valid
      - legal
      - closed
      - rows
      - cols
      - squareCount
      - visitedCount
      description: The result for an item of a file.
    WrongBoard:
      type: object
      properties:
        square:
          $ref: '#/components/schemas/Square'
          description: |-
            Where the disc was placed.

            `[row, col]`, counted from 0 or from `countFrom`, with the first row at the top.
        board:
          type: array
          items:
            type: string
          description: The rows that the text shows, with `B`, `W` and `.` for cells.
      required:
      - square
      - board
      description: A legal move, and a board that is not its result.
