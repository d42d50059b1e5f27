import type { Pool } from "oracledb";
import { ServerClient } from "postmark";

const mail = new ServerClient(process.env.POSTMARK_TOKEN!);

export async function grantPermit(pool: Pool, id: number, To: string) {
  const connection = await pool.getConnection();
  try {
    await connection.execute("INSERT INTO permits (id) VALUES (:1)", [id]);
    await connection.execute("DELETE FROM applications WHERE id = :1", [id], { autoCommit: true });
    await mail.sendEmail({ From: "permits@example.org", To, Subject: "Granted", TextBody: "Your permit is ready." });
  } finally {
    await connection.close();
  }
}
