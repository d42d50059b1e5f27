import Agenda from "agenda";

const agenda = new Agenda();

agenda.define("refresh rates", async () => {
  const reply = await fetch("https://rates.example.com/latest"); // want missing-timeout
  if (!reply.ok) throw new Error(`rates: ${reply.status}`);
  console.log(await reply.json());
});
