import { BlobServiceClient } from "@azure/storage-blob";

const drawings = BlobServiceClient.fromConnectionString(process.env.BLOBS!).getContainerClient("drawings");

export async function keepDrawing(id: string, pdf: Buffer) {
  await drawings.getBlockBlobClient(`${id}.pdf`).uploadData(pdf);
  return { saved: true };
}
