import type { Knex } from "knex";
import OpenAI from "openai";

const ai = new OpenAI();

export async function summarise(db: Knex, model: string) {
  const reviews = await db("reviews").select("text");
  return Promise.all(reviews.map((r) => ai.responses.create({ model, input: r.text }))); // want unbounded-fanout
}
