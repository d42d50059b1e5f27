import { Pool } from "pg";
import { Get, Route } from "tsoa";

@Route("stats")
export class StatsController {
  @Get("orders")
  async orders() {
    const pool = new Pool(); // want pool-per-request
    const { rows } = await pool.query("SELECT count(*) FROM orders");
    console.log(rows[0]);
  }
}
