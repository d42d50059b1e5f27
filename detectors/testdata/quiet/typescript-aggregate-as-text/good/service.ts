import express from "express";
const app = express();
import { Column, DataSource, Entity, PrimaryGeneratedColumn } from "typeorm";
const source = new DataSource({ type: "postgres" });
@Entity() class Account { @PrimaryGeneratedColumn() id: number; @Column() balance: number; }
@Entity() class LedgerEntry { @PrimaryGeneratedColumn() id: number; @Column() amount: number; }
app.get("/e", async (req, res) => { res.json(await source.getRepository(LedgerEntry).createQueryBuilder("e").select("SUM(e.amount)", "total").getRawMany()); });
