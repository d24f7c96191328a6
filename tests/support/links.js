import { crc32, deflateRawSync } from "node:zlib";
import { engine } from "./engine.js";

/** The fragment of a link to a muster, as `docs/formats.md` describes it. */
export function linkTo(muster) {
  const body = deflateRawSync(JSON.stringify({ muster })).toString("base64url");
  return `#fs2.${body}${crc32(body).toString(16).padStart(8, "0")}`;
}

/** The fragment of a link to a built-in game's starting forces. */
export const linkToGame = (id) => linkTo(engine.games().find((game) => game.id === id).start);
