import axios from "axios";
import type { Knex } from "knex";

const geo = axios.create({ baseURL: "https://geo.example.org", timeout: 3000 });

export async function locateCustomers(db: Knex) {
  const customers = await db("customers").select("postcode");
  return Promise.all(customers.map((c) => geo.get(`/postcodes/${c.postcode}`))); // want unbounded-fanout
}
