import webpush, { type PushSubscription } from "web-push";

export async function warnOfFrost(grower: PushSubscription, degrees: number) {
  await webpush.sendNotification(grower, `Down to ${degrees} tonight`); // want missing-timeout
}
