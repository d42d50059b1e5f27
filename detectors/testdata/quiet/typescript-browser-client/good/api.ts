import axios from "axios";

const api = axios.create({ baseURL: "https://app.example", withCredentials: true });

export const get = (path: string) => api.get(path);
