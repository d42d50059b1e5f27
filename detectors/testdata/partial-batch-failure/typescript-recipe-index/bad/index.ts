import { Client } from "@elastic/elasticsearch";

const search = new Client({ node: process.env.SEARCH_URL });

export async function indexRecipes(operations: object[]) {
  await search.bulk({ operations }); // want partial-batch-failure
}
