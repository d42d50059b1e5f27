import axios from "axios";

const client = axios.create({ baseURL: "/api" });

export async function rename(id: string, name: string) {
  return client.patch(`/boards/${id}`, { name });
}
