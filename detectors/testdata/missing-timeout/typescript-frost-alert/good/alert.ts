import webpush, { type PushSubscription } from "web-push";

export async function warnOfFrost(grower: PushSubscription, degrees: number) {
  await webpush.sendNotification(grower, `Down to ${degrees} tonight`, { timeout: 10_000 });
}
