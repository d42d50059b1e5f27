import { Client } from "minio";

const archive = new Client({ endPoint: "objects.example.org" });

export async function keepRecording(id: string, audio: Buffer) {
  await archive.putObject("interviews", `${id}.flac`, audio);
  return { saved: true };
}
