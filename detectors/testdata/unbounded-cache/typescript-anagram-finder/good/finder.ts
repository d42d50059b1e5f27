import express from "express";
import NodeCache from "node-cache";
import { solve } from "anagram-solver";

const cache = new NodeCache({ stdTTL: 600 });

express().get("/anagrams/:letters", (req, res) => {
  let words = cache.get(req.params.letters);
  if (!words) {
    words = solve(req.params.letters);
    cache.set(req.params.letters, words);
  }
  res.json(words);
});
