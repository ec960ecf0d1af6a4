/** Text that is HTML already. Only {@link markup} and {@link trusted} make it. */
class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

export type { Markup };

type Value = Markup | string | number | false | undefined | readonly Value[];

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#39;" };

function render(value: Value): string {
  if (value instanceof Markup) return value.text;
  if (typeof value === "object") return value.map(render).join("");
  if (value === false || value === undefined) return "";
  return String(value).replace(/[&<>"']/g, (character) => ENTITIES[character]!);
}

/** A template in which every value is text, unless it is such a template itself. Attributes must be quoted. */
export function markup(strings: TemplateStringsArray, ...values: Value[]): Markup {
  return new Markup(strings.reduce((text, string, at) => text + render(values[at - 1]) + string));
}

/** For the page's own style and script. */
export function trusted(text: string): Markup {
  return new Markup(text);
}
