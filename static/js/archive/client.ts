import { createClient } from "../core/client.ts";
import { CLIENT } from "../core/reducer.ts";
import { createStore } from "../core/store.ts";

/** This page only reads, and needs a client just to make a change or to wait at the door. */
export const bareClient = () => createClient(createStore(CLIENT));
