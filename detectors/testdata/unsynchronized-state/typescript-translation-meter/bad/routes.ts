import axios from "axios";
import Fastify from "fastify";

const engine = axios.create({ baseURL: process.env.ENGINE_URL, timeout: 5000 });
export const app = Fastify({ logger: true });

let charactersSinceStart = 0;

app.get<{ Querystring: { text: string; to: string } }>("/translate", async (request) => {
  const before = charactersSinceStart;
  const { data } = await engine.get<{ text: string; characters: number }>("/v2/translate", {
    params: { q: request.query.text, target: request.query.to },
  });
  charactersSinceStart = before + data.characters; // want unsynchronized-state
  return { text: data.text };
});

app.get("/usage", async () => ({ characters: charactersSinceStart }));
