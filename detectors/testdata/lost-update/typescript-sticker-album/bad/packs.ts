import { randomInt } from "node:crypto";
import type { Albums } from "./repo";

const PACK = 5;

export async function openPack(albums: Albums, albumId: number) {
  const drawn = Array.from({ length: PACK }, () => randomInt(1, 640));
  const owned = await albums.stickers(albumId);
  await albums.setStickers(albumId, [...owned, ...drawn]); // want lost-update
  return drawn;
}
