import fs from "node:fs/promises";
import path from "node:path";

const root = process.env.ASSETS!;

export async function store(id: string, bytes: Buffer) {
  await fs.writeFile(path.join(root, id, "meta.json"), JSON.stringify({ size: bytes.length }));
  await fs.writeFile(path.join(root, id, "asset.bin"), bytes);
}

export function open(id: string) {
  return fs.readFile(path.join(root, id, "asset.bin"));
}
