import { Pool } from "pg";
import { Server } from "socket.io";

const pool = new Pool();

const io = new Server();

io.on("connection", (socket) => {
  socket.on("count", async () => {
    const { rows } = await pool.query("SELECT count(*) FROM orders");
    console.log(rows[0]);
  });
});
