import axios from "axios";

const crm = axios.create({ baseURL: "https://crm.example.com" });

crm.interceptors.request.use((config) => {
  config.timeout = 5000;
  return config;
});

export async function enrol(member) {
  await crm.post("/members", member);
}
