import { Storage } from "@google-cloud/storage";

const sheets = new Storage().bucket("herbarium");

export async function keepScan(id: string, image: Buffer) {
  await sheets.file(`${id}.tif`).save(image);
  return { saved: true };
}
