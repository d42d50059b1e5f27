import express from "express";
import { Pool } from "pg";

const pool = new Pool();
const app = express();

async function rename(id: string, name: string, res: express.Response) {
  await pool.query("UPDATE shelves SET name = $2 WHERE id = $1", [id, name]);
  res.sendStatus(204);
}

app.put("/shelves/:id", (req, res) => {
  rename(req.params.id, req.body.name, res);
});
