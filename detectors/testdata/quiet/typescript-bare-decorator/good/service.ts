import express from "express";
const app = express();
import { Table, Column, Model, Unique } from "sequelize-typescript";
@Table({ tableName: "members" }) class Member extends Model { @Unique @Column email: string; @Column({ field: "n" }) name: string; }
app.post("/members", async (req, res) => {
  if (!(await Member.findOne({ where: { email: req.body.email } }))) await Member.create({ email: req.body.email });
  res.json({});
});
