import express from "express";
const app = express();
import mongoose from "mongoose";
const schema = new mongoose.Schema({ email: { type: String, index: { unique: true } } });
const Member = mongoose.model("Member", schema);
app.post("/members", async (req, res) => {
  if (!(await Member.findOne({ email: req.body.email }))) await Member.create({ email: req.body.email });
  res.json({});
});
