import express from "express";
import fastq from "fastq";
import { print } from "label-driver";

const labels = fastq.promise(print, 1);

express().post("/labels", express.json({ limit: "1kb" }), async (req, res) => {
  await labels.push(req.body.address); // want unbounded-queue
  res.sendStatus(204);
});
