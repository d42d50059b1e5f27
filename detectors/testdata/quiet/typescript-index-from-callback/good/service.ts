import express from "express";
const app = express();
import { Column, DataSource, Entity, Index, PrimaryGeneratedColumn } from "typeorm";
const source = new DataSource({ type: "postgres" });
@Entity() @Index((m: Member) => [m.email], { unique: true }) class Member { @PrimaryGeneratedColumn() id: number; @Column() email: string; }
app.post("/members", async (req, res) => {
  const members = source.getRepository(Member);
  if (!(await members.findOneBy({ email: req.body.email }))) await members.insert({ email: req.body.email });
  res.json({});
});
