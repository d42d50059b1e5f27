import express from "express";
import NodeCache from "node-cache";
import { solve } from "anagram-solver";

const cache = new NodeCache();

express().get("/anagrams/:letters", (req, res) => {
  let words = cache.get(req.params.letters);
  if (!words) {
    words = solve(req.params.letters);
    cache.set(req.params.letters, words); // want unbounded-cache
  }
  res.json(words);
});
