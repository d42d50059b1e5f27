import axios from "axios";

export async function feed(url: string) {
  const reply = await axios({ url, method: "GET", timeout: 30_000 });
  return reply.data;
}
