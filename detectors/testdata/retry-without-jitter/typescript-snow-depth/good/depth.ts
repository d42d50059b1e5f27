import { backOff } from "exponential-backoff";
import got from "got";

export function snowDepth(station: string) {
  const ask = () => got.get(`https://snow.example.org/${station}`, { timeout: { request: 3000 }, retry: { limit: 0 } });
  return backOff(ask, { jitter: "full", retry: (err) => err.code === "ETIMEDOUT" });
}
