import express from "express";
import { DataTypes, Sequelize } from "sequelize";

const app = express();
const sequelize = new Sequelize("postgres:///club");
export const Note = sequelize.define("Note", { text: DataTypes.STRING });
const Member = sequelize.define("Member", { email: DataTypes.STRING }, { indexes: [{ unique: true, fields: ["email"] }] });

app.post("/members", async (req, res) => {
  if (!(await Member.findOne({ where: { email: req.body.email } }))) {
    await Member.create({ email: req.body.email });
  }
  res.json({});
});
