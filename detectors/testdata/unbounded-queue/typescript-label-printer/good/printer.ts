import express from "express";
import fastq from "fastq";
import { print } from "label-driver";

const labels = fastq.promise(print, 1);

express().post("/labels", express.json({ limit: "1kb" }), async (req, res) => {
  if (labels.length() >= 100) {
    res.sendStatus(503);
    return;
  }
  await labels.push(req.body.address);
  res.sendStatus(204);
});
