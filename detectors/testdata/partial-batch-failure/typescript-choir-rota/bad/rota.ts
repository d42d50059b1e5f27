import { ServerClient, type Message } from "postmark";

const mail = new ServerClient(process.env.POSTMARK_TOKEN!);

export async function mailRota(letters: Message[]) {
  await mail.sendEmailBatch(letters); // want partial-batch-failure
}
