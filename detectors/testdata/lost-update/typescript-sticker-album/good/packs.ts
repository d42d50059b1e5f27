import { randomInt } from "node:crypto";
import type { Albums } from "./repo";

const PACK = 5;

export async function openPack(albums: Albums, albumId: number) {
  const drawn = Array.from({ length: PACK }, () => randomInt(1, 640));
  await albums.addStickers(albumId, drawn);
  return drawn;
}
