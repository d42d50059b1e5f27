import { Pool } from "pg";
import { Server } from "socket.io";

const io = new Server();

io.on("connection", (socket) => {
  socket.on("count", async () => {
    const pool = new Pool(); // want pool-per-request
    const { rows } = await pool.query("SELECT count(*) FROM orders");
    console.log(rows[0]);
  });
});
