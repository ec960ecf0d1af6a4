/** A key and its certificate, in PEM. */
export interface Certificate {
  key: string;
  cert: string;
}

let certificate: Promise<Certificate> | undefined;

async function create(): Promise<Certificate> {
  const { generate } = await import("selfsigned");
  const pems = await generate([{ name: "commonName", value: "localhost" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [
      { name: "basicConstraints", cA: false },
      {
        name: "subjectAltName",
        altNames: [
          { type: 2, value: "localhost" },
          { type: 7, ip: "127.0.0.1" },
        ],
      },
    ],
  });
  return { key: pems.private, cert: pems.cert };
}

/** A self-signed certificate for `127.0.0.1` and `localhost`, made once in each process. Trust `cert` as a `ca`. */
export function loopbackCertificate(): Promise<Certificate> {
  return (certificate ??= create());
}
