import { ServiceBusClient } from "@azure/service-bus";
import { Pool } from "pg";

const pool = new Pool();
const receiver = new ServiceBusClient(process.env.BUS!).createReceiver("crane-hours");

receiver.subscribe({
  processMessage: async (message) => {
    try {
      await pool.query("INSERT INTO shifts (id, hours) VALUES ($1, $2) ON CONFLICT DO NOTHING", [message.messageId, message.body.hours]);
    } catch (err) {
      console.error("shift not stored", err);
      throw err;
    }
  },
  processError: async (args) => console.error(args.error),
});
