import { BlobServiceClient } from "@azure/storage-blob";

const drawings = BlobServiceClient.fromConnectionString(process.env.BLOBS!).getContainerClient("drawings");

export async function keepDrawing(id: string, pdf: Buffer) {
  drawings.getBlockBlobClient(`${id}.pdf`).uploadData(pdf); // want unawaited-effect
  return { saved: true };
}
