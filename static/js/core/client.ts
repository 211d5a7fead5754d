// A client of the room: a store, and the connection that keeps it up to date.
import type { ClientAction, ClientState } from "../types";
import { createConnection } from "./connection.ts";
import type { Store } from "./store.ts";

export type Client = ReturnType<typeof createClient<Store<ClientState, ClientAction>>>;

/** Nothing is sent or heard until `connect` is called. */
export const createClient = <Its extends Store<ClientState, ClientAction>>(store: Its) => ({
  ...store,
  ...createConnection(store),
});
