import { ANY_API, type Secrets } from "../credentials.ts";

export const credentials: Secrets = ANY_API;
