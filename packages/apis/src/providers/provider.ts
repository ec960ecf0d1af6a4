/** An error that is about to be written in a provider's shape. */
export interface ApiError {
  readonly status: number;
  readonly code: string;
  readonly message: string;
}

/** Reads a program's settings. A file that cannot be read is empty. */
export interface SettingsReader {
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly home: string;
  readonly join: (...parts: string[]) => string;
  readonly textIn: (file: string) => string;
  readonly jsonIn: (file: string) => Record<string, unknown>;
  /** Whether a program of this name is on the `PATH`. */
  readonly isInstalled: (program: string) => boolean;
}

/** What the APIs below one base URL have in common. Routes are paths in lower case, without their `/v1`. */
export interface Provider<Name extends string = string> {
  readonly name: Name;
  /** Its name in a sentence. */
  readonly label: string;

  /** The variable from which its SDKs read their base URL. */
  readonly baseUrlVariable: string;
  /** Where they go without it. */
  readonly defaultURL: string;
  /** Other variables for the base URL, which some programs prefer to `baseUrlVariable` and others only fall back on. */
  readonly aliases: readonly string[];
  /** Variables that are a sign of another company's service, which would get no calls if `baseUrlVariable` were set. */
  readonly rivals?: readonly string[];
  /** Its programs' own dotenv files, below the working folder, a folder above it, or the home folder. */
  readonly dotenvFiles?: readonly string[];
  /** The error of a client that cannot start while `baseUrlVariable` is set. */
  readonly clash?: string;
  /** A base URL in the SDK's own files, which `baseUrlVariable` would override. */
  configured?(settings: SettingsReader): { file: string; url: unknown };

  /** The variable from which its SDKs read their key. */
  readonly keyVariable: string;
  keyHeader(apiKey: string): [name: string, value: string];
  /** The headers that say who the caller is, or whose account pays. */
  readonly credentialHeaders: readonly string[];
  /** The query parameters that do. */
  readonly credentialParameters?: readonly string[];
  /** Matches the method and route of whatever a lent key may buy. */
  readonly lendable: RegExp;

  /** What its SDKs expect at the end of a base URL. */
  readonly basePath: string;
  /** Whether the SDK would have put `/v1` between its base URL and a path that came with `count` of them. */
  needsVersion(route: string, count: number): boolean;
  errorBody(error: ApiError): object;
}
