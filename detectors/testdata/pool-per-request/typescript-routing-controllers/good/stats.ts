import { Pool } from "pg";
import { Get, JsonController } from "routing-controllers";

const pool = new Pool();

@JsonController("/stats")
export class StatsController {
  @Get("/orders")
  async orders() {
    const { rows } = await pool.query("SELECT count(*) FROM orders");
    console.log(rows[0]);
  }
}
