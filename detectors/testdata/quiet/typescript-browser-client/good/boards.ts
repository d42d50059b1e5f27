import { get } from "./api";

export const loadBoards = (ids: string[]) => Promise.all(ids.map((id) => get(`/boards/${id}`)));
