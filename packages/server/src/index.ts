export { startServer, type Server, type ServerOptions } from "./server.ts";
export type { Limits, Session, SessionOptions, Upstream } from "./session/session.ts";
export type { ApiName, JsonObject } from "@reprise/apis";
export type { Turn } from "./session/turn.ts";
