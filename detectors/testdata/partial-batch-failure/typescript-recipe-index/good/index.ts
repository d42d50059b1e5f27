import { Client } from "@elastic/elasticsearch";

const search = new Client({ node: process.env.SEARCH_URL });

export async function indexRecipes(operations: object[]) {
  const reply = await search.bulk({ operations });
  if (reply.errors) throw new Error("some recipes were not indexed");
}
