import { Pool } from "pg";
import type { LoaderFunctionArgs } from "@remix-run/node";

const pool = new Pool();

export async function loader({ request }: LoaderFunctionArgs) {
  const { rows } = await pool.query("SELECT count(*) FROM orders");
  console.log(rows[0]);
}
