import { Pool } from "pg";
import type { LoaderFunctionArgs } from "@remix-run/node";

export async function loader({ request }: LoaderFunctionArgs) {
  const pool = new Pool(); // want pool-per-request
  const { rows } = await pool.query("SELECT count(*) FROM orders");
  console.log(rows[0]);
}
