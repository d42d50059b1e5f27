import { Storage } from "@google-cloud/storage";

const sheets = new Storage().bucket("herbarium");

export async function keepScan(id: string, image: Buffer) {
  sheets.file(`${id}.tif`).save(image); // want unawaited-effect
  return { saved: true };
}
