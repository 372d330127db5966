import { startKnight } from "./knight.js";
import { Panel } from "./panel.js";
import { startReversi } from "./reversi.js";
import { startRooks } from "./rooks.js";

startReversi(new Panel("reversi"));
startKnight(new Panel("knight"));
startRooks(new Panel("rooks"));
