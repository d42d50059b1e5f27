import { getMessaging } from "firebase-admin/messaging";

const push = getMessaging();

export async function announceGate(tokens: string[], gate: string) {
  const reply = await push.sendEachForMulticast({ tokens, data: { gate } });
  if (reply.failureCount > 0) console.warn("passengers not told", reply.failureCount);
}
