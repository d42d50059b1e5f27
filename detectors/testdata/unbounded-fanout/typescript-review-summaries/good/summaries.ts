import type { Knex } from "knex";
import OpenAI from "openai";

const ai = new OpenAI();

export async function summarise(db: Knex, model: string) {
  const reviews = await db("reviews").select("text");
  const summaries = [];
  for (const r of reviews) summaries.push(await ai.responses.create({ model, input: r.text }));
  return summaries;
}
