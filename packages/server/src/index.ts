export { startServer, type Server, type ServerOptions } from "./server.ts";
export type { Limits, Session, SessionOptions, Upstream } from "./session.ts";
export type { ApiName, JsonObject, Turn } from "./turn.ts";
