import axios from "axios";
import express from "express";
import got from "got";
import { Agent } from "undici";

axios.defaults.timeout = 5000;

export async function enrol(member) {
  await axios.post("https://crm.example.com/members", member);
}

export async function settle(order) {
  const payments = axios.create({ timeout: 5000 });
  payments.defaults.headers.common["Idempotency-Key"] = order.id;
  await payments.post("https://pay.example.com/charges", { amount: order.amount });
}

const bounded = got.extend({ timeout: { request: 5000 } });
const directory = got.extend(bounded, { prefixUrl: "https://directory.example.com" });

export async function publishProfile(member) {
  await directory.put("profile", { json: member });
}

const dispatcher = new Agent({ headersTimeout: 5000, bodyTimeout: 5000 });

express().post("/invitations", async (req, res) => {
  const reply = await fetch("https://crm.example.com/invitations", { method: "POST", dispatcher });
  res.sendStatus(reply.status);
});
