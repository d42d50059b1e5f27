import { Pool } from "pg";
import { Query, Resolver } from "type-graphql";

@Resolver()
export class StatsResolver {
  @Query(() => Number, { nullable: true })
  async orders() {
    const pool = new Pool(); // want pool-per-request
    const { rows } = await pool.query("SELECT count(*) FROM orders");
    console.log(rows[0]);
  }
}
