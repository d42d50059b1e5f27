#!/usr/bin/env node
// Runs Faultline, which on first use it verifies and installs. Standard output is left to Faultline, as MCP needs.
"use strict";

const { spawn } = require("node:child_process");
const crypto = require("node:crypto");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const zlib = require("node:zlib");

/** @typedef {{name: string, os: string, arch: string, sha256: string}} Archive */

/** The checksums come with this package, so whoever serves an archive cannot vouch for it. @type {Archive[]} */
const archives = require("./archives.json");
const { version } = require("./package.json");

const windows = process.platform === "win32";
const program = windows ? "faultline.exe" : "faultline";

/** @returns {Archive} */
function archiveForThisMachine() {
  // Windows on Arm runs the x64 build.
  const [system, arch] = windows ? ["windows", "amd64"] : [process.platform, process.arch.replace("x64", "amd64")];
  const archive = archives.find((a) => a.os === system && a.arch === arch);
  if (!archive) throw new Error(`this package has no build for ${system}/${arch}; build from source`);
  return archive;
}

/** @param {string} name @returns {Promise<Buffer>} */
async function fetchArchive(name) {
  const bundled = fs.existsSync(path.join(__dirname, name));
  const from = process.env.FAULTLINE_RELEASE || (bundled ? __dirname : `https://github.com/faultline/faultline/releases/download/v${version}`);
  try {
    if (!/^https?:\/\//.test(from)) return fs.readFileSync(path.join(from, name));
    const response = await fetch(`${from.replace(/\/$/, "")}/${name}`, { signal: AbortSignal.timeout(900_000) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  } catch (cause) {
    throw new Error(`${name} could not be fetched from ${from} (${cause.message}); check that the release is there, or set FAULTLINE_RELEASE`);
  }
}

/** The program is the archive's first entry. @param {Buffer} archive @returns {Buffer} */
function unpack(archive) {
  const tar = zlib.gunzipSync(archive);
  const field = (/** @type {number} */ start, /** @type {number} */ end) => tar.toString("latin1", start, end).split("\0")[0];
  if (field(0, 100) !== program) throw new Error(`the archive does not hold ${program}; report this`);
  return tar.subarray(512, 512 + parseInt(field(124, 136), 8));
}

/** @param {Archive} archive @param {string} target */
async function install(archive, target) {
  const data = await fetchArchive(archive.name);
  const got = crypto.createHash("sha256").update(data).digest("hex");
  if (got !== archive.sha256) {
    throw new Error(`the checksum of ${archive.name} is ${got} and should be ${archive.sha256}; nothing was installed, so fetch it again`);
  }
  const binary = unpack(data);
  const staged = `${target}.${crypto.randomUUID()}`;
  try {
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(staged, binary, { mode: 0o755, flush: true });
    fs.renameSync(staged, target);
  } catch (cause) {
    if (fs.existsSync(staged)) fs.rmSync(staged);
    // Another launcher may have got there first, and Windows cannot replace what is running.
    if (!fs.existsSync(target)) throw new Error(`${target} cannot be written (${cause.message}); set XDG_CACHE_HOME to a folder that can`);
  }
}

/** @param {Error} error */
function fail(error) {
  console.error(`error: ${error.message}`);
  process.exit(2);
}

async function main() {
  const archive = archiveForThisMachine();
  const cache = process.env.XDG_CACHE_HOME || (windows && process.env.LOCALAPPDATA) || path.join(os.homedir(), ".cache");
  const target = path.join(cache, "faultline-npm", `${version}-${archive.sha256.slice(0, 16)}`, program);
  if (!fs.existsSync(target)) await install(archive, target);

  // `faultline init` asks whether the faultline on PATH is itself. Under npx or an npm script, that PATH will not last.
  const env = { ...process.env, FAULTLINE_LAUNCHER: process.env.npm_command ? "" : __filename };

  // In a terminal, Ctrl-C already reaches both processes, and Faultline takes a second one as an order to stop at once.
  const child = spawn(target, process.argv.slice(2), { env, stdio: "inherit" });
  process.on("SIGINT", () => process.stderr.isTTY || child.kill("SIGINT"));
  process.on("SIGTERM", () => child.kill("SIGTERM"));
  process.on("SIGHUP", () => child.kill("SIGTERM"));
  child.on("error", (cause) => fail(new Error(`${target} does not run (${cause.message}); delete it and try again`)));
  child.on("exit", (status, signal) => process.exit(signal ? 128 + os.constants.signals[signal] : status));
}

main().catch(fail);
