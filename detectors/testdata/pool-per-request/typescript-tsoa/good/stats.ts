import { Pool } from "pg";
import { Get, Route } from "tsoa";

const pool = new Pool();

@Route("stats")
export class StatsController {
  @Get("orders")
  async orders() {
    const { rows } = await pool.query("SELECT count(*) FROM orders");
    console.log(rows[0]);
  }
}
