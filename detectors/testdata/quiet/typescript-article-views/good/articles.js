const { Router } = require("express");
const Redis = require("ioredis");
const { Pool } = require("pg");
const log = require("pino")();

const redis = new Redis(process.env.REDIS_URL, { commandTimeout: 250 });
const pool = new Pool({ connectionTimeoutMillis: 2000, query_timeout: 3000 });
const router = Router();

router.get("/articles/:slug", async (req, res, next) => {
  try {
    const { rows } = await pool.query("SELECT id, headline, body FROM articles WHERE slug = $1 LIMIT 1", [req.params.slug]);
    if (rows.length === 0) return res.sendStatus(404);

    // The "most read" box is approximate.
    redis.zincrby("most-read", 1, rows[0].id).catch((err) => log.debug({ err }, "view not counted"));
    res.json(rows[0]);
  } catch (err) {
    next(err);
  }
});

module.exports = router;
