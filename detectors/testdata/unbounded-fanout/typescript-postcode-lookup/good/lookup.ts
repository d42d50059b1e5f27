import axios from "axios";
import Bottleneck from "bottleneck";
import type { Knex } from "knex";

const geo = axios.create({ baseURL: "https://geo.example.org", timeout: 3000 });
const limiter = new Bottleneck({ maxConcurrent: 4 });

export async function locateCustomers(db: Knex) {
  const customers = await db("customers").select("postcode");
  return Promise.all(customers.map((c) => limiter.schedule(() => geo.get(`/postcodes/${c.postcode}`))));
}
