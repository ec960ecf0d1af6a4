export { startServer, type Server, type ServerOptions } from "./server.ts";
export type { Limits, RespondContext, Session, SessionOptions, Upstream } from "./session/session.ts";
export type { ApiName, JsonObject } from "@reprise/apis";
export type { CallRecord, Turn } from "./session/turn.ts";
