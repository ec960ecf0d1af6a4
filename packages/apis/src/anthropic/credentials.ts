import type { CredentialRules } from "../credentials.ts";

export const credentials: CredentialRules = {
  conversation: ["system", "messages", "content"],
};
