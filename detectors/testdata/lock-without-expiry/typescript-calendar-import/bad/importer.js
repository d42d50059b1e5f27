import { randomUUID } from "node:crypto";
import { createClient } from "redis";

const redis = await createClient({ url: process.env.REDIS_URL })
  .on("error", (err) => console.error("redis", err))
  .connect();

const RELEASE = "if redis.call('GET', KEYS[1]) == ARGV[1] then return redis.call('DEL', KEYS[1]) end return 0";

export async function importCalendar(accountId, run) {
  const key = `importing:${accountId}`;
  const holder = randomUUID();
  const acquired = await redis.set(key, holder, { NX: true }); // want lock-without-expiry
  if (!acquired) return { started: false };
  try {
    return { started: true, events: await run(accountId) };
  } finally {
    await redis.eval(RELEASE, { keys: [key], arguments: [holder] });
  }
}
