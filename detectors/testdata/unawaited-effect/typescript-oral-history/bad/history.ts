import { Client } from "minio";

const archive = new Client({ endPoint: "objects.example.org" });

export async function keepRecording(id: string, audio: Buffer) {
  archive.putObject("interviews", `${id}.flac`, audio); // want unawaited-effect
  return { saved: true };
}
