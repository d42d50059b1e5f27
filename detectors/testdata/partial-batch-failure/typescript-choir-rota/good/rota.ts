import { ServerClient, type Message } from "postmark";

const mail = new ServerClient(process.env.POSTMARK_TOKEN!);

export async function mailRota(letters: Message[]) {
  const reply = await mail.sendEmailBatch(letters);
  if (reply.some((one) => one.ErrorCode !== 0)) throw new Error("some singers were not mailed");
}
