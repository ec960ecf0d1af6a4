import { readdirSync, readFileSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import tls from "node:tls";
import { type Env, settingError } from "./setting-error.ts";

/** The variables that name trusted certificates for OpenSSL and httpx, for Python's requests, and for curl. */
const VARIABLES = ["SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"];
const CERTIFICATE = /-----BEGIN ((?:TRUSTED )?CERTIFICATE)-----[^-]+-----END \1-----/g;
/** In a folder, OpenSSL trusts only the files that are named for a certificate's hash. */
const HASHED_NAME = /^[\da-f]{8}\.\d+$/;

function certificatesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return readFileSync(path, "latin1").match(CERTIFICATE) ?? [];
  return readdirSync(path).flatMap((name) => (HASHED_NAME.test(name) ? certificatesOrNone(join(path, name)) : []));
}

function certificatesOrNone(path: string): string[] {
  try {
    return certificatesAt(path);
  } catch {
    return [];
  }
}

/**
 * What to trust where the environment names certificates, else `undefined`. They count beside Node's own, because
 * some agents read these variables and others do not, and the calls of both kinds have to succeed.
 */
export function trustedBy(env: Env): tls.SecureContext | undefined {
  const named = VARIABLES.flatMap((variable) => {
    const paths = env[variable]?.trim();
    if (!paths) return [];
    const found = (variable === "SSL_CERT_DIR" ? paths.split(delimiter) : [paths]).flatMap(certificatesOrNone);
    // A system may name its folder of certificates while that is still empty.
    if (found.length > 0 || variable === "SSL_CERT_DIR") return found;
    throw settingError(`Expected ${variable} to name a readable file of certificates in PEM form.`);
  });
  if (named.length === 0) return undefined;
  // Giving Node any certificates makes it forget its own, and the extra ones that it read when it started.
  const own = tls.getCACertificates?.() ?? [
    ...tls.rootCertificates,
    ...certificatesOrNone(env.NODE_EXTRA_CA_CERTS ?? ""),
  ];
  return tls.createSecureContext({ ca: [...new Set([...own, ...named])] });
}
