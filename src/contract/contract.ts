/** What may stand at one place in a JSON body. An array has the shape of its items. */
export interface Shape {
  /** Absent when the contract does not list them. */
  readonly fields?: ReadonlyMap<string, Shape> | undefined;
  /** Other fields are allowed too. */
  readonly open?: boolean;
  readonly choices?: Choices | undefined;
}

export interface Choices {
  readonly name: string;
  readonly values: readonly string[];
  /** The field was tied to this enum by a part of its name alone. */
  readonly guessed?: boolean;
}

export interface Endpoint {
  readonly method: string;
  readonly path: string;
  /** What may stand before the path, such as `/v1`. */
  readonly bases: readonly string[];
  readonly request: Shape;
  readonly query: Shape;
  readonly response: Shape;
}

export interface Signature {
  /** The module, class or object that has the function; empty when the contract names none. */
  readonly service: string;
  readonly name: string;
  /** Types when they start with a capital, else names. Absent when the contract does not list them. */
  readonly args: readonly string[] | undefined;
}

export interface Contract {
  readonly endpoints: readonly Endpoint[];
  readonly enums: readonly Choices[];
  readonly signatures: readonly Signature[];
  readonly schemas: ReadonlyMap<string, Shape>;
  /** Public hosts that serve this API. Any other public host is somebody else's. */
  readonly hosts: readonly string[];
  /** It lists every method of its paths, not only those of one feature. */
  readonly complete: boolean;
}

export const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"] as const;

export function segmentsOf(path: string): string[] {
  return path.split("/").filter(Boolean);
}

/** `{id}`, `:id`, `<int:id>`, `[id]`, `%d` or `*`. */
export function isParameter(segment: string): boolean {
  return /^[:*]|[{<[]|%[sdv]/.test(segment);
}

/** The segments that say what a path is about. */
export function resourcesOf(path: string): string[] {
  return segmentsOf(path).filter((segment) => !isParameter(segment) && !/^(api|v\d+)$/i.test(segment));
}
