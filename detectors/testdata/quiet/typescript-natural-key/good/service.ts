import express from "express";
const app = express();
import { DataTypes, Sequelize } from "sequelize";
const sequelize = new Sequelize("postgres://");
const Member = sequelize.define("Member", { email: { type: DataTypes.STRING, primaryKey: true } });
app.post("/members", async (req, res) => {
  if (!(await Member.findOne({ where: { email: req.body.email } }))) await Member.create({ email: req.body.email });
  res.json({});
});
