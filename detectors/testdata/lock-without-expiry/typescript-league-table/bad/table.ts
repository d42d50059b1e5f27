import { Redis } from "@upstash/redis";

const store = Redis.fromEnv();

export async function rebuildTable(league: string, rebuild: () => Promise<void>) {
  const locked = await store.set(`lock:table:${league}`, "1", { nx: true }); // want lock-without-expiry
  if (!locked) return;
  try {
    await rebuild();
  } finally {
    await store.del(`lock:table:${league}`);
  }
}
