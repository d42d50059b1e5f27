import { getMessaging } from "firebase-admin/messaging";

const push = getMessaging();

export async function announceGate(tokens: string[], gate: string) {
  await push.sendEachForMulticast({ tokens, data: { gate } }); // want partial-batch-failure
}
