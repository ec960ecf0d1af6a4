/** A list whose members close one by one, and never open again. */
export class Roll<Member> {
  readonly #members: Member[] = [];
  readonly #isOpen: (member: Member) => boolean;
  /** All members before this one are closed. */
  #first = 0;

  constructor(isOpen: (member: Member) => boolean) {
    this.#isOpen = isOpen;
  }

  /** How many members there are from the first that was last seen open. */
  get length(): number {
    return this.#members.length - this.#first;
  }

  add(member: Member): void {
    if (this.#members.at(-1) !== member) this.#members.push(member);
  }

  /** The open ones among `count` members, from the first open one on. */
  open(count: number): Member[] {
    while (this.length > 0 && !this.#isOpen(this.#members[this.#first]!)) this.#first++;
    return this.#members.slice(this.#first, this.#first + count).filter(this.#isOpen);
  }
}

/** How many members one vote looks at, however long the rolls are. */
const MOST_VISITS = 256;

/** The `count` open members that stand on most of the rolls. A short roll says more than a long one, and goes first. */
export function vote<Member>(rolls: Roll<Member>[], count: number): Member[] {
  const scores = new Map<Member, number>();
  let visits = MOST_VISITS;
  for (const roll of rolls.sort((a, b) => a.length - b.length)) {
    // The first few of a long roll would win only by being first, so it counts only where nothing else is known.
    if (visits <= 0 || (roll.length > visits && scores.size > 0)) break;
    for (const member of roll.open(visits)) scores.set(member, (scores.get(member) ?? 0) + 1 / roll.length);
    visits -= roll.length;
  }
  const ranked = [...scores].sort(([, a], [, b]) => b - a);
  return ranked.slice(0, count).map(([member]) => member);
}
