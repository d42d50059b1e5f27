import request from "superagent";

export async function enrol(member) {
  await request.post("https://crm.example.com/members").timeout({ deadline: 5000 }).send(member);
}
