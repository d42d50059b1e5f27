import request from "superagent";

export async function enrol(member) {
  await request.post("https://crm.example.com/members").send(member); // want missing-timeout
}
