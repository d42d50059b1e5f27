import axios from "axios";

export async function workspaces() {
  return (await axios.get("/api/workspaces")).data;
}
