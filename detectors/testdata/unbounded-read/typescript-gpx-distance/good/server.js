import { createServer } from "node:http";
import { trackLength } from "./gpx.js";

const MAX_BYTES = 5 * 1024 * 1024;

async function bodyOf(req) {
  const parts = [];
  let received = 0;
  for await (const part of req) {
    received += part.length;
    if (received > MAX_BYTES) throw new RangeError("track is too large");
    parts.push(part);
  }
  return Buffer.concat(parts).toString("utf8");
}

createServer(async (req, res) => {
  if (req.method !== "POST" || req.url !== "/tracks/length") {
    res.writeHead(404).end();
    return;
  }
  try {
    const metres = trackLength(await bodyOf(req));
    res.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify({ metres }));
  } catch (err) {
    console.warn("track rejected", err);
    res.writeHead(400).end();
  }
}).listen(8080);
